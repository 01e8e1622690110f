#include "model/shapes.h"

#include <cmath>

namespace kinemark {

Box interpolated(const Box& from, const Box& to, double share)
{
    return {std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share), std::lerp(from.width, to.width, share),
            std::lerp(from.height, to.height, share), from.visible};
}

Pose interpolated(const Pose& from, const Pose& to, double share)
{
    Pose pose = to.isSeen() ? from : to;
    for (JointIndex index = 0; index < std::min(from.joints.size(), to.joints.size()); ++index) {
        Keypoint& joint = pose.joints[index];
        const Keypoint& goal = to.joints[index];
        if (joint.isPlaced() && goal.isPlaced()) {
            joint.x = std::lerp(joint.x, goal.x, share);
            joint.y = std::lerp(joint.y, goal.y, share);
        }
    }
    return pose;
}

double intersectionOverUnion(const Box& first, const Box& second)
{
    const QRectF shared = first.rect() & second.rect();
    const double sharedArea = shared.width() * shared.height();
    return sharedArea > 0 ? sharedArea / (first.width * first.height + second.width * second.height - sharedArea) : 0;
}

double tidied(double coordinate)
{
    // Adding zero turns -0 into 0.
    return std::round(coordinate * 100) / 100 + 0.0;
}

Box tidied(const Box& box)
{
    return {tidied(box.x), tidied(box.y), tidied(box.width), tidied(box.height), box.visible};
}

Pose tidied(Pose pose)
{
    for (Keypoint& joint : pose.joints) {
        joint = joint.isPlaced() ? Keypoint{tidied(joint.x), tidied(joint.y), joint.visibility} : Keypoint{};
    }
    return pose;
}

Pose carried(Pose pose, const QRectF& from, const QRectF& to)
{
    const double wider = from.width() > 0 ? to.width() / from.width() : 1;
    const double taller = from.height() > 0 ? to.height() / from.height() : 1;
    for (Keypoint& joint : pose.joints) {
        joint.x = to.x() + (joint.x - from.x()) * wider;
        joint.y = to.y() + (joint.y - from.y()) * taller;
    }
    return tidied(std::move(pose));
}

void Pose::set(JointIndex joint, const Keypoint& keypoint)
{
    joints.resize(std::max(joints.size(), joint + 1));
    joints[joint] = keypoint;
}

QList<JointIndex> Pose::placedJoints() const
{
    QList<JointIndex> placed;
    for (JointIndex joint = 0; joint < joints.size(); ++joint) {
        if (joints[joint].isPlaced()) {
            placed.append(joint);
        }
    }
    return placed;
}

QRectF Pose::bounds() const
{
    QPointF low(qInf(), qInf());
    QPointF high = -low;
    for (const Keypoint& joint : joints) {
        if (joint.isPlaced()) {
            low = {std::min(low.x(), joint.x), std::min(low.y(), joint.y)};
            high = {std::max(high.x(), joint.x), std::max(high.y(), joint.y)};
        }
    }
    return low.x() <= high.x() ? QRectF(low, high) : QRectF();
}

} // namespace kinemark
