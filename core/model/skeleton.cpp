#include "model/skeleton.h"

namespace kinemark {
namespace {

/// "Left_Wrist" is "left wrist".
QString lettersOf(const QString& name)
{
    QString letters = name.toCaseFolded();
    return letters.removeIf([](QChar letter) { return !letter.isLetterOrNumber(); });
}

} // namespace

QPointF Skeleton::gridPlace(JointIndex joint)
{
    const std::lldiv_t cell = std::lldiv(joint % 50, 5);
    return {tidied(0.1 + 0.2 * static_cast<double>(cell.rem)), tidied(0.05 + 0.1 * static_cast<double>(cell.quot))};
}

Side Skeleton::sideOf(const Bone& bone) const
{
    const Side first = joints[bone.from].side;
    const Side second = joints[bone.to].side;
    if (first == Side::Centre || first == second) {
        return second;
    }
    return second == Side::Centre ? first : Side::Centre;
}

Pose Skeleton::restingPose(const QRectF& box) const
{
    Pose pose;
    for (const Joint& joint : joints) {
        pose.joints.append({joint.restingPlace.x(), joint.restingPlace.y(), Visibility::Visible});
    }
    return carried(pose, {0, 0, 1, 1}, box);
}

Pose Skeleton::mirrored(const Pose& pose) const
{
    JointMap places;
    for (const Joint& joint : joints) {
        places.append(joint.mirror.value_or(places.size()));
    }
    return kinemark::rearranged(pose, places);
}

JointMap Skeleton::placesIn(const Skeleton& source) const
{
    JointMap places;
    for (const Joint& joint : joints) {
        const auto found = std::ranges::find_if(source.joints, [&](const Joint& other) {
            return id == source.id ? other.id == joint.id : lettersOf(other.name) == lettersOf(joint.name);
        });
        places.append(found == source.joints.end() ? -1 : found - source.joints.begin());
    }
    return places;
}

Skeleton Skeleton::rearranged(const JointMap& places) const
{
    Skeleton result{id, name};
    for (const JointIndex place : places) {
        Joint joint = joints[place];
        const JointIndex mirror = joint.mirror ? places.indexOf(*joint.mirror) : -1;
        joint.mirror = mirror >= 0 ? std::optional(mirror) : std::nullopt;
        joint.side = mirror >= 0 ? joint.side : Side::Centre;
        result.joints.append(joint);
    }
    for (const Bone& bone : bones) {
        if (places.contains(bone.from) && places.contains(bone.to)) {
            result.bones.append({places.indexOf(bone.from), places.indexOf(bone.to)});
        }
    }
    return result;
}

Pose rearranged(const Pose& pose, const JointMap& places)
{
    Pose result;
    if (pose.isSeen()) {
        result.joints.reserve(places.size());
        for (const JointIndex place : places) {
            result.joints.append(pose.at(place));
            if (!pose.confidences.isEmpty()) {
                result.confidences.append(pose.confidences.value(place));
            }
        }
    }
    return result;
}

} // namespace kinemark
