#pragma once

#include "model/result.h"
#include "model/skeleton.h"

namespace kinemark {

struct ObjectLabel {
    LabelId id;
    QString name;
    std::optional<SkeletonId> skeleton;
    std::optional<std::int64_t> number; ///< As in the file that it came from.

    bool operator==(const ObjectLabel&) const = default;
};

struct ActionClass {
    ClassId id;
    QString name;
    QString parent;     ///< Such as the sport. May be empty.
    int number = 0;     ///< As in the data set's own files.
    QString definition; ///< Where it starts and ends, for the annotators.

    QString fullName() const { return parent.isEmpty() ? name : parent + u' ' + name; }
    bool operator==(const ActionClass&) const = default;
};

enum class AttributeKind { Text, Number, Flag, Choice };
/// `PersonByFrame` can change along the track.
enum class AttributeOwner { Person, PersonByFrame, Action };

struct Choice {
    ChoiceId id;
    QString name;

    bool operator==(const Choice&) const = default;
};

struct Attribute {
    AttributeId id;
    QString name;
    AttributeOwner owner = AttributeOwner::Person;
    AttributeKind kind = AttributeKind::Text;
    QList<Choice> choices;

    /// What is kept for the value `shown`; for a choice its id, so that it can be renamed. Empty stays empty.
    Result<QString> stored(const QString& shown) const;
    QString shown(const QString& stored) const;
    bool operator==(const Attribute&) const = default;
};

/// What can be labelled in a project.
struct Schema {
    QString name;
    QList<ObjectLabel> labels; ///< Never empty. New people get the first.
    QList<ActionClass> classes;
    QList<Attribute> attributes;
    QList<Skeleton> skeletons;
    int actionGrid = 20; ///< Everybody should have an action on every frame that is a multiple of this.

    /// The first for an unknown id.
    const ObjectLabel& label(LabelId id) const;
    /// One without joints if the label has none.
    const Skeleton& skeletonOf(LabelId id) const;
    /// "Person 7"; with another label than the first, such as "ball 7".
    QString nameOf(LabelId id, PersonNumber number) const;
    QString nameOf(ClassId id) const;
    /// Whether it began as that preset, whose data set's rules then hold.
    bool isFrom(const QString& preset) const { return name.compare(preset, Qt::CaseInsensitive) == 0; }
    /// The classes' parents, each once, in their order. An empty one stands for the classes that have none.
    QStringList classGroups() const;
    QList<ActionClass> classesIn(const QString& group) const;
    bool operator==(const Schema&) const = default;
};

} // namespace kinemark
