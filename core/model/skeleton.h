#pragma once

#include "model/ids.h"
#include "model/shapes.h"

#include <QString>

#include <optional>

namespace kinemark {

enum class Side { Centre, Left, Right };

struct Joint {
    JointId id; ///< Unique within its skeleton. It tells a renamed joint from a new one.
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

/// For each joint of one skeleton, its place in another, or -1.
using JointMap = QList<JointIndex>;

struct Skeleton {
    SkeletonId id;
    QString name;
    QList<Joint> joints;
    QList<Bone> bones;

    /// A resting place, apart from the others, for a joint of which nothing is known but its place in the order.
    static QPointF gridPlace(JointIndex joint);
    /// A bone belongs to a side when one of its ends does and the other is not on the opposite side.
    Side sideOf(const Bone& bone) const;
    /// All joints visible, at their resting places in `box`.
    Pose restingPose(const QRectF& box) const;
    /// With left and right exchanged.
    Pose mirrored(const Pose& pose) const;
    /// Where this skeleton's joints are in `source`: by id if that is a version of it, else by name.
    JointMap placesIn(const Skeleton& source) const;
    /// Only the joints at `places`, in that order, with their bones and mirrors.
    Skeleton rearranged(const JointMap& places) const;

    bool operator==(const Skeleton&) const = default;
};

/// Joint N of the result is joint `places[N]` of `pose`.
Pose rearranged(const Pose& pose, const JointMap& places);

} // namespace kinemark
