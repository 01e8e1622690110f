#include "edit/pose_edits.h"

#include "edit/editing.h"

namespace kinemark {
namespace {

/// `change` is called for each of `joints` that is placed.
Result<Change> editJoints(const Annotations& clip, TrackId id, Frame frame, const QList<JointIndex>& joints,
                          const QString& title, const std::function<void(Keypoint&)>& change)
{
    ASSIGN_OR_RETURN(const Track* track, existingTrack(clip, id));
    Pose pose = track->poseAt(frame).value_or(Pose());
    int count = 0;
    for (const JointIndex joint : joints) {
        if (pose.at(joint).isPlaced()) {
            change(pose.joints[joint]);
            ++count;
        }
    }
    if (count == 0) {
        return fail(Tr::tr("Person %1 does not have that joint on frame %2. Place the joints first."),
                    track->header.number, frame);
    }
    ASSIGN_OR_RETURN(Change made, setPose(clip, id, frame, pose));
    made.title = filled(title, counted(count, Tr::tr("%1 joint"), Tr::tr("%1 joints")), track->header.number);
    return made;
}

Result<Box> boxOn(const Track& track, Frame frame)
{
    const auto box = track.boxes.at(frame);
    return box ? Result<Box>(*box) : failAbsent(track, frame);
}

std::unexpected<Error> failNoPoses(const Track& track, FrameRange frames)
{
    return fail(Tr::tr("Person %1 has no joints on %2."), track.header.number, framesText(frames));
}

} // namespace

void putPose(Track& track, Frame frame, const Pose& pose)
{
    if (!track.poselessAround(frame).isEmpty()) {
        clearPoses(track, FrameRange::only(frame));
    }
    Key<Pose> key = manualKeyAt(track.poses, frame);
    key.shape = {pose.joints};
    track.poses.put(key);
}

Result<Change> setPose(const Annotations& clip, TrackId id, Frame frame, const Pose& pose)
{
    return editTrack(clip, id, [&](Track& track) -> Result<QString> {
        if (!track.boxes.isEmpty() && !track.boxes.at(frame) && !track.poseAt(frame)) {
            return failAbsent(track, frame);
        }
        if (pose.placedJoints().isEmpty()) {
            if (track.poseAt(frame)) {
                removeKey(track.poses, frame);
            }
            return filled(Tr::tr("Remove a pose of person %1"), track.header.number);
        }
        putPose(track, frame, pose);
        return filled(Tr::tr("Place joints of person %1"), track.header.number);
    });
}

Result<Change> moveJoints(const Annotations& clip, TrackId id, Frame frame, const QList<JointIndex>& joints,
                          QPointF distance)
{
    return editJoints(clip, id, frame, joints, Tr::tr("Move %1 of person %2"), [distance](Keypoint& joint) {
        joint.x = tidied(joint.x + distance.x());
        joint.y = tidied(joint.y + distance.y());
    });
}

Result<Change> removeJoints(const Annotations& clip, TrackId id, Frame frame, const QList<JointIndex>& joints)
{
    return editJoints(clip, id, frame, joints, Tr::tr("Mark %1 of person %2 as absent"),
                      [](Keypoint& joint) { joint = {}; });
}

Result<Change> toggleJointsVisible(const Annotations& clip, TrackId id, Frame frame, const QList<JointIndex>& joints)
{
    ASSIGN_OR_RETURN(const Track* track, existingTrack(clip, id));
    const Pose pose = track->poseAt(frame).value_or(Pose());
    const bool hides =
        std::ranges::any_of(joints, [&](JointIndex joint) { return pose.at(joint).visibility == Visibility::Visible; });
    return editJoints(
        clip, id, frame, joints,
        hides ? Tr::tr("Mark %1 of person %2 as invisible") : Tr::tr("Mark %1 of person %2 as visible"),
        [hides](Keypoint& joint) { joint.visibility = hides ? Visibility::Invisible : Visibility::Visible; });
}

Result<Change> dropTemplate(const Annotations& clip, const Schema& schema, TrackId id, Frame frame)
{
    return editTrack(clip, id, [&](Track& track) -> Result<QString> {
        ASSIGN_OR_RETURN(const Box box, boxOn(track, frame));
        ASSIGN_OR_RETURN(const Skeleton* skeleton, skeletonFor(schema, track));
        putPose(track, frame, skeleton->restingPose(box.rect()));
        return filled(Tr::tr("Drop the template on person %1"), track.header.number);
    });
}

Result<Change> borrowPose(const Annotations& clip, TrackId id, Frame frame)
{
    return editTrack(clip, id, [&](Track& track) -> Result<QString> {
        ASSIGN_OR_RETURN(const Box box, boxOn(track, frame));
        const auto isPose = [](const Key<Pose>& key) { return key.shape.isSeen(); };
        const Key<Pose>* earlier = track.poses.findKey(frame, Direction::Backward, isPose);
        const Key<Pose>* later = track.poses.findKey(frame, Direction::Forward, isPose);
        const Key<Pose>* nearest =
            earlier == nullptr || (later != nullptr && later->frame - frame < frame - earlier->frame) ? later : earlier;
        if (nearest == nullptr) {
            return fail(Tr::tr("Person %1 has no joints on any other frame."), track.header.number);
        }
        const Frame source = nearest->frame;
        putPose(track, frame, carried(nearest->shape, track.boxes.at(source).value_or(box).rect(), box.rect()));
        return filled(Tr::tr("Give person %1 the joints of frame %2"), track.header.number, source);
    });
}

Result<Change> swapSides(const Annotations& clip, const Schema& schema, TrackId id, FrameRange frames)
{
    return editTrack(clip, id, [&](Track& track) -> Result<QString> {
        if (track.poses.runs(frames).empty()) {
            return failNoPoses(track, frames);
        }
        for (const Frame edge : {frames.first - 1, frames.first, frames.last(), frames.end}) {
            pinPose(track, edge);
        }
        auto keys = track.poses.keysIn(frames);
        for (Key<Pose>& key : keys) {
            key.shape = schema.skeletonOf(track.header.label).mirrored(key.shape);
            // It is now somebody's work, which no tracker may replace.
            key.origin = key.origin == Origin::Tracked ? Origin::Manual : key.origin;
        }
        track.poses.replace(frames, keys);
        return filled(Tr::tr("Swap left and right of person %1 on %2"), track.header.number, framesText(frames));
    });
}

FrameRange poselessReach(const Track& track, Frame frame)
{
    const FrameRange run = track.boxes.runFrom(frame);
    const Key<Pose>* stop = track.poses.findKey(frame, Direction::Forward, std::mem_fn(&Key<Pose>::isAuthored));
    return {frame, stop != nullptr ? std::min(run.end, stop->frame) : run.end};
}

Result<Change> markPoseless(const Annotations& clip, TrackId id, FrameRange frames)
{
    return editTrack(clip, id, [&](Track& track) -> Result<QString> {
        const auto runs = track.boxes.runs(frames);
        if (runs.empty()) {
            return failAbsent(track, frames.first);
        }
        for (const FrameRange run : runs) {
            clearPoses(track, run);
            track.poses.linkInto(run.first, Link::Gap);
            track.poses.put({.frame = run.first});
            track.poses.put({.frame = run.last(), .next = Link::Gap});
        }
        return filled(Tr::tr("Mark person %1 as having no pose on %2"), track.header.number,
                      framesText(runs.front().united(runs.back())));
    });
}

Result<Change> endPoseless(const Annotations& clip, TrackId id, Frame frame)
{
    return editTrack(clip, id, [&](Track& track) -> Result<QString> {
        const FrameRange marked = track.poselessAround(frame);
        if (marked.isEmpty()) {
            return fail(Tr::tr("Frame %1 of person %2 is not marked as having no pose."), frame, track.header.number);
        }
        clearPoses(track, {frame, marked.end});
        // With the whole mark gone, the poses on either side interpolate again.
        if (frame == marked.first) {
            track.poses.linkInto(frame, Link::Linear);
        }
        return filled(Tr::tr("Let person %1 have a pose from frame %2 on"), track.header.number, frame);
    });
}

} // namespace kinemark
