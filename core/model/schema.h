#pragma once

#include "model/ids.h"
#include "model/result.h"
#include "model/shapes.h"

#include <QString>

#include <optional>
#include <vector>

namespace kinemark {

enum class Side { Centre, Left, Right };

struct Joint {
    QString name;
    Side side = Side::Centre;
    std::optional<JointIndex> mirror; ///< The same joint on the other side.
    QPointF restingPlace;             ///< In a unit box, for a person who stands facing the camera.

    bool operator==(const Joint&) const = default;
};

struct Bone {
    JointIndex from = 0;
    JointIndex to = 0;

    bool operator==(const Bone&) const = default;
};

struct Skeleton {
    QString name;
    QList<Joint> joints;
    QList<Bone> bones;

    /// A bone belongs to a side when one of its ends does and the other is not on the opposite side.
    Side sideOf(const Bone& bone) const;
    bool operator==(const Skeleton&) const = default;
};

struct ObjectLabel {
    LabelId id;
    QString name;

    bool operator==(const ObjectLabel&) const = default;
};

struct ActionClass {
    ClassId id;
    QString name;
    QString parent; ///< Such as the sport. May be empty.
    int number = 0; ///< As in the data set's own files.

    QString fullName() const { return parent.isEmpty() ? name : parent + u' ' + name; }
    bool operator==(const ActionClass&) const = default;
};

/// What can be labelled in a project.
struct Schema {
    QString name;
    QList<ObjectLabel> labels; ///< Never empty. New people get the first.
    QList<ActionClass> classes;
    Skeleton skeleton;

    /// The place of a class in `classes`, which decides its colour and its digit key.
    std::optional<qsizetype> placeOf(ClassId id) const;
    QString nameOf(ClassId id) const;
    bool operator==(const Schema&) const = default;
};

/// Presets and project files share this form. Entries without an id get a new one.
Result<Schema> schemaFromJson(const QByteArray& json);
QByteArray toJson(const Schema& schema);

} // namespace kinemark
