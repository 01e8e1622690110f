#include "edit/box_edits.h"

#include "edit/action_edits.h"
#include "edit/editing.h"
#include "edit/pose_edits.h"
#include "edit/tubes.h"

namespace kinemark {

Result<Change> withTubeContinued(const Annotations& clip, TrackId id, Result<Change> change)
{
    const auto isLone = [](FrameRange run) { return run.length() == 1; };
    if (!change || std::ranges::none_of(clip.find(id)->boxes.runs(), isLone)) {
        return change;
    }
    for (const Action* tube : clip.actionsOf(id)) {
        const Frame frame = tube->frames.first;
        const auto around = clip.find(id)->boxes.runs({frame - 1, frame + 2});
        if (tube->frames.length() != 1 || around != std::vector{tube->frames}) {
            continue;
        }
        const Annotations after = applied(clip, *change);
        Action grown = *tube;
        grown.frames.end = std::max(frame + 1, actionReach(after, *after.find(id), frame + 1).end);
        const bool isFollowed = std::ranges::count(clip.actionsOf(id), frame + 1,
                                                   [](const Action* other) { return other->frames.first; }) > 0;
        if (grown != *tube && !isFollowed) {
            putRow(change->actions.before, *tube);
            putRow(change->actions.after, grown);
        }
    }
    return change;
}

Change addPerson(const Annotations& clip, TrackId id, LabelId label, Frame frame, const QRectF& area)
{
    Track track{.id = id, .header = {clip.unusedNumber(), label}};
    track.boxes.put({.frame = frame, .shape = tidied(Box::around(area))});
    Change change{.title = filled(Tr::tr("Add person %1"), track.header.number)};
    change.addTrack(nullptr, &track);
    return change;
}

Result<Change> deletePerson(const Annotations& clip, TrackId id)
{
    ASSIGN_OR_RETURN(const Track* track, existingTrack(clip, id));
    Change change{.title = filled(Tr::tr("Delete person %1"), track->header.number)};
    change.addTrack(track, nullptr);
    change.actions.before = tubesOf(clip, id);
    return change;
}

Result<Change> setBox(const Annotations& clip, TrackId id, Frame frame, const QRectF& area,
                      const std::optional<Pose>& pose)
{
    auto change = editTrack(clip, id, [&](Track& track) {
        Key<Box> key = manualKeyAt(track.boxes, frame);
        const Box old = key.shape;
        key.shape = tidied(Box::around(area, old.visible));
        for (double Box::* value : {&Box::x, &Box::y, &Box::width, &Box::height}) {
            // What did not move keeps the digits that it was imported with.
            if (track.boxes.keyAt(frame) != nullptr && key.shape.*value == tidied(old.*value)) {
                key.shape.*value = old.*value;
            }
        }
        track.boxes.put(key);
        if (pose) {
            putPose(track, frame, *pose);
        }
        return filled(pose ? Tr::tr("Place the box and joints of person %1") : Tr::tr("Place the box of person %1"),
                      track.header.number);
    });
    return withTubeContinued(clip, id, std::move(change));
}

Result<Change> toggleKey(const Annotations& clip, TrackId id, Frame frame)
{
    return editTrack(clip, id, [&](Track& track) -> Result<QString> {
        if (const Key<Box>* existing = track.boxes.keyAt(frame); existing != nullptr && existing->isAuthored()) {
            removeKey(track.boxes, frame);
            return filled(Tr::tr("Remove a key of person %1"), track.header.number);
        }
        const auto box = track.nearestBox(frame);
        if (!box) {
            return failAbsent(track, frame);
        }
        Key<Box> key = manualKeyAt(track.boxes, frame);
        key.shape = *box;
        track.boxes.put(key);
        return filled(Tr::tr("Add a key to person %1"), track.header.number);
    });
}

FrameRange visibilityReach(const Track& track, Frame frame)
{
    const FrameRange run = track.boxes.runFrom(frame);
    const bool visible = track.boxes.at(frame).value_or(Box{}).visible;
    const Key<Box>* stop = track.boxes.findKey(frame, Direction::Forward, [visible](const Key<Box>& key) {
        return key.origin == Origin::Manual || key.shape.visible != visible;
    });
    return {frame, stop != nullptr ? std::min(run.end, stop->frame) : run.end};
}

Result<Change> setVisible(const Annotations& clip, TrackId id, FrameRange frames, bool visible)
{
    return editTrack(clip, id, [&](Track& track) -> Result<QString> {
        const auto runs = track.boxes.runs(frames);
        if (runs.empty()) {
            return failAbsent(track, frames.first);
        }
        // A manual key, so that a later "from here on" before it stops here.
        track.boxes.put(manualKeyAt(track.boxes, runs.front().first));
        if (auto after = track.boxes.keyOrSampleAt(frames.end)) {
            // Where the stretch now joins one that was already so, the seam must still stop a "from here on".
            after->origin = after->shape.visible == visible ? Origin::Manual : after->origin;
            track.boxes.put(*after);
        }
        auto keys = track.boxes.keysIn(frames);
        for (Key<Box>& key : keys) {
            key.shape.visible = visible;
        }
        track.boxes.replace(frames, keys);
        return filled(visible ? Tr::tr("Mark person %1 as visible on %2") : Tr::tr("Mark person %1 as invisible on %2"),
                      track.header.number, framesText(runs.front().united(runs.back())));
    });
}

FrameRange absenceReach(const Track& track, Frame frame)
{
    const FrameRange run = track.boxes.runFrom(frame);
    const Key<Box>* stop = track.boxes.findKey(frame, Direction::Forward, std::mem_fn(&Key<Box>::isAuthored));
    return {frame, stop != nullptr ? std::min(run.end, stop->frame) : run.end};
}

Result<Change> markGone(const Annotations& clip, TrackId id, FrameRange frames)
{
    auto change = editTrack(clip, id, [&](Track& track) -> Result<QString> {
        if (track.boxes.runs(frames).empty()) {
            return failAbsent(track, frames.first);
        }
        clearPoses(track, frames);
        track.boxes.clear(frames);
        return filled(Tr::tr("Mark person %1 as gone on %2"), track.header.number, framesText(frames));
    });
    if (change) {
        const QList<Action> tubes = tubesOf(clip, id);
        change->actions = difference(tubes, tubesOutside(tubes, frames));
    }
    return change;
}

Result<Change> deleteRange(const Annotations& clip, TrackId id, FrameRange frames)
{
    ASSIGN_OR_RETURN(const Track* track, existingTrack(clip, id));
    return frames.intersected(track->span()) == track->span() ? deletePerson(clip, id) : markGone(clip, id, frames);
}

Result<Change> bringBack(const Annotations& clip, TrackId id, Frame frame)
{
    return editTrack(clip, id, [&](Track& track) -> Result<QString> {
        const auto box = track.nearestBox(frame);
        if (!box || track.boxes.at(frame)) {
            return fail(Tr::tr("Person %1 has not left."), track.header.number);
        }
        track.boxes.linkInto(frame, Link::Gap);
        track.boxes.put({.frame = frame, .shape = Box::around(box->rect())});
        return filled(Tr::tr("Bring person %1 back"), track.header.number);
    });
}

Frame trackingLimit(const Track& track, Frame frame, Direction direction, FrameRange clipFrames)
{
    const bool forward = direction == Direction::Forward;
    const Key<Box>* stop = track.boxes.findKey(
        frame, direction, [](const Key<Box>& key) { return key.isAuthored() || key.next == Link::Gap; });
    if (stop == nullptr) {
        return forward ? clipFrames.last() : clipFrames.first;
    }
    return clipFrames.clamped(forward && !stop->isAuthored() ? stop->frame : stop->frame - signOf(direction));
}

} // namespace kinemark
