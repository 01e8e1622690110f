#include "edit/pose_edits.h"

#include "edit/editing.h"

namespace kinemark {

Result<Change> setPose(const Annotations& clip, TrackId id, Frame frame, const Pose& pose)
{
    return editTrack(clip, id, [&](Track& track) -> Result<QString> {
        if (!track.boxes.isEmpty() && !track.boxes.at(frame)) {
            return failAbsent(track, frame);
        }
        if (std::ranges::none_of(pose.joints, &Keypoint::isPlaced)) {
            removeKey(track.poses, frame);
            return filled(Tr::tr("Remove a pose of person %1"), track.header.number);
        }
        Key<Pose> key = manualKeyAt(track.poses, frame);
        key.shape = pose;
        track.poses.put(key);
        return filled(Tr::tr("Place joints of person %1"), track.header.number);
    });
}

Result<Change> setJoint(const Annotations& clip, TrackId id, Frame frame, JointIndex joint, const Keypoint& keypoint)
{
    ASSIGN_OR_RETURN(const Track* track, existingTrack(clip, id));
    auto pose = track->poseAt(frame);
    if (!pose || joint < 0 || joint >= pose->joints.size()) {
        return fail(Tr::tr("Person %1 has no pose on frame %2. Press S to place the joints."), track->header.number,
                    frame);
    }
    pose->joints[joint] = keypoint.isPlaced() ? keypoint : Keypoint{};
    return setPose(clip, id, frame, *pose);
}

Result<Change> toggleJointVisible(const Annotations& clip, TrackId id, Frame frame, JointIndex joint)
{
    ASSIGN_OR_RETURN(const Track* track, existingTrack(clip, id));
    Keypoint keypoint = track->poseAt(frame).value_or(Pose()).joints.value(joint);
    if (!keypoint.isPlaced()) {
        return fail(Tr::tr("That joint is not placed on frame %1. Press S to place it."), frame);
    }
    const bool hides = keypoint.visibility == Visibility::Visible;
    keypoint.visibility = hides ? Visibility::Invisible : Visibility::Visible;
    ASSIGN_OR_RETURN(Change change, setJoint(clip, id, frame, joint, keypoint));
    change.title = filled(hides ? Tr::tr("Mark a joint of person %1 as invisible")
                                : Tr::tr("Mark a joint of person %1 as visible"),
                          track->header.number);
    return change;
}

} // namespace kinemark
