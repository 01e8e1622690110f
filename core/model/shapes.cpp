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
    Pose pose = from;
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

} // namespace kinemark
