#pragma once

#include <QList>
#include <QPointF>
#include <QRectF>

#include <cstdint>

namespace kinemark {

/// In pixels of the upright picture. It may lie partly outside.
struct Box {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;
    bool visible = true; ///< An invisible box has an inferred position and is left out of evaluation.

    static Box around(const QRectF& area, bool visible = true)
    {
        return {area.x(), area.y(), area.width(), area.height(), visible};
    }
    QRectF rect() const { return {x, y, width, height}; }
    bool isSeen() const { return visible; }
    /// Never for a picture of unknown size.
    bool isVisibleOutside(QSize picture) const
    {
        return visible && !picture.isEmpty() && !rect().intersects(QRectF({}, picture));
    }
    bool operator==(const Box&) const = default;
};

/// The values are COCO's, and are stored in project files.
enum class Visibility : std::uint8_t { Absent = 0, Invisible = 1, Visible = 2 };

struct Keypoint {
    double x = 0;
    double y = 0;
    Visibility visibility = Visibility::Absent;

    QPointF point() const { return {x, y}; }
    bool isPlaced() const { return visibility != Visibility::Absent; }
    bool operator==(const Keypoint&) const = default;
};

/// A place in the skeleton's list of joints.
using JointIndex = qsizetype;

/// One with no joints at all marks frames that get no pose, as under heavy occlusion.
struct Pose {
    QList<Keypoint> joints;    ///< In the skeleton's order. Those beyond the end are absent.
    QList<double> confidences; ///< A model's, for each joint. Empty for a pose that a person made.

    bool isSeen() const { return !joints.isEmpty(); }
    Keypoint at(JointIndex joint) const { return joints.value(joint); }
    void set(JointIndex joint, const Keypoint& keypoint);
    QList<JointIndex> placedJoints() const;
    /// Of the placed joints.
    QRectF bounds() const;

    bool operator==(const Pose&) const = default;
};

/// Positions move in a straight line; visibility stays that of `from` until the next key.
Box interpolated(const Box& from, const Box& to, double share);
Pose interpolated(const Pose& from, const Pose& to, double share);

double intersectionOverUnion(const Box& first, const Box& second);
inline double overlapOf(const QRectF& first, const QRectF& second)
{
    return intersectionOverUnion(Box::around(first), Box::around(second));
}

/// To a hundredth of a pixel: further digits from a pointer or a tracker are noise.
double tidied(double coordinate);
Box tidied(const Box& box);
Pose tidied(Pose pose);

/// `pose` moved and stretched as the box `from` is into `to`.
Pose carried(Pose pose, const QRectF& from, const QRectF& to);

} // namespace kinemark
