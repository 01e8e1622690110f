#include "tests/support/scenes.h"
#include "edit/tracking_edits.h"

#include "edit/action_edits.h"
#include "edit/box_edits.h"
#include "edit/detail_edits.h"
#include "edit/editing.h"
#include "edit/identity_edits.h"
#include "edit/inheriting.h"
#include "edit/pasting.h"
#include "edit/pose_edits.h"
#include "edit/region_edits.h"
#include "edit/thinning.h"
#include "formats/presets.h"
#include "tests/support/harness.h"

#include <rapidcheck.h>

namespace kinemark::testing {

Key<Box> boxAt(int frame, double x, Origin origin, Link next)
{
    return {.frame = Frame{frame}, .shape = {x, 5, 10, 20}, .origin = origin, .next = next};
}

Annotations clipWith(const QList<Key<Box>>& keys)
{
    return {.tracks = {Track{.id = walker, .header = {.number = {1}}, .boxes = Channel<Box>(keys)}}};
}

std::optional<double> xOf(const Annotations& clip, int frame)
{
    const auto box = clip.find(walker)->boxes.at(Frame{frame});
    return box ? std::optional(box->x) : std::nullopt;
}

Pose poseAt(double x)
{
    Pose pose;
    for (int joint = 0; joint < 14; ++joint) {
        pose.joints.append({x + joint, 2.0 * joint, Visibility::Visible});
    }
    return pose;
}

const Schema& hieve()
{
    static const Schema schema = must(presetSchema("hieve"));
    return schema;
}

Annotations after(const Annotations& clip, const Result<Change>& change)
{
    const Change made = must(change);
    Annotations result = applied(clip, made);
    if (!fits(made, clip) || !fits(made.inverse(), result) || applied(result, made.inverse()) != clip) {
        throw std::runtime_error("does not undo exactly: " + made.title.toStdString());
    }
    return result;
}

Result<Change> addTrackedBoxes(const Annotations& clip, TrackId id, Frame start, Direction direction,
                               const std::vector<Box>& boxes)
{
    if (!clip.find(id)->boxes.at(start)) {
        return failAbsent(*clip.find(id), start);
    }
    TrackedKeys keys{id, start};
    for (const Box& box : boxes) {
        putRow(keys.boxes,
               {start + signOf(direction) * static_cast<int>(keys.boxes.size() + 1), tidied(box), Origin::Tracked});
    }
    return addTracked(clip, {keys});
}

Result<Change> anyEdit(const Annotations& clip, const Schema& schema)
{
    const auto below = anyBelow;
    const Frame frame{below(20)};
    const FrameRange frames{frame, frame + 1 + below(20 - frame.index)};
    const QRectF area(below(900) / 7.0, below(900) / 3.0, 1 + below(50), 1 + below(50));
    const ClassId actionClass = schema.classes[below(3)].id;
    if (clip.tracks.isEmpty() || below(12) == 0) {
        return addPerson(clip, TrackId::random(), schema.labels.first().id, frame, area);
    }
    const TrackId id = clip.tracksByNumber()[below(clip.tracks.size())]->id;
    const Action action = clip.actions.isEmpty() ? Action() : clip.actions[below(clip.actions.size())];
    const TrackId other = clip.tracksByNumber()[below(clip.tracks.size())]->id;
    const IgnoreRegion region = clip.regions.value(below(3), {RegionId::random()});
    const Direction direction = below(2) == 0 ? Direction::Forward : Direction::Backward;
    const Frame limit = trackingLimit(*clip.find(id), frame, direction, framesOf(0, 19));
    const std::vector<Box> tracked(std::clamp((limit - frame) * signOf(direction), 0, below(8)), Box::around(area));
    const std::vector<std::function<Result<Change>()>> edits{
        [&] { return setBox(clip, id, frame, area); },
        [&] { return setBox(clip, id, frames.last(), area); },
        [&] { return toggleKey(clip, id, frame); },
        [&] { return setVisible(clip, id, frames, below(2) == 0); },
        [&] { return markGone(clip, id, frames); },
        [&] { return bringBack(clip, id, frame); },
        [&] { return addTrackedBoxes(clip, id, frame, direction, tracked); },
        [&] { return setPose(clip, id, frame, poseAt(area.x())); },
        [&] { return toggleJointsVisible(clip, id, frame, {below(14), 0}); },
        [&] { return removeJoints(clip, id, frame, {below(14)}); },
        [&] { return moveJoints(clip, id, frame, {below(14)}, area.topLeft()); },
        [&] { return dropTemplate(clip, schema, id, frames.last()); },
        [&] { return borrowPose(clip, id, frame); },
        [&] { return swapSides(clip, schema, id, frames); },
        [&] { return markPoseless(clip, id, frames); },
        [&] { return endPoseless(clip, id, frame); },
        [&] { return swapPeople(clip, schema, id, other, frame); },
        [&] { return splitPerson(clip, id, frame, TrackId::random()); },
        [&] { return mergePeople(clip, schema, id, other, below(2) == 0 ? Link::Gap : Link::Linear); },
        [&] { return renumber(clip, id, {below(6)}); },
        [&] { return deleteRange(clip, id, frames); },
        [&] { return thinKeys(clip, id, frames, below(9)); },
        [&] { return frames.length() > 1 ? inheritInto(clip, frame, frames.last()) : Change(); },
        [&] { return pasteOnto(clip, snapshotsOf(clip, {id}, frame), other, frames.last()); },
        [&] { return pasteAsNewPeople(clip, snapshotsOf(clip, {id, other}, frame), frames.last()); },
        [&] {
            return editEach(clip, id == other ? QList{id} : QList{id, other},
                            [&](const Track& track) { return setTube(clip, schema, track.id, actionClass, frames); });
        },
        [&] {
            return setAttributeValue(clip, id, {{1}, "note", AttributeOwner::PersonByFrame}, toText(below(3)), frames);
        },
        [&] { return setAttributeValue(clip, id, {{2}, "team"}, toText(below(3)), frames); },
        [&] {
            return action.frames.isEmpty() ? Result<Change>() : setAttributeValue(action, {{3}, "outcome"}, "\"won\"");
        },
        [&] { return putRegion(clip, {region.id, frames, {area.topLeft(), area.topRight(), area.center()}}); },
        [&] { return clip.regions.isEmpty() ? Change() : deleteRegion(clip.regions.first()); },
        [&] { return splitAction(clip, schema, action.id, frame, ActionId::random()); },
        [&] { return joinWithNext(clip, schema, action.id); },
        [&] { return reclassAction(clip, schema, action.id, actionClass); },
        [&] { return setTube(clip, schema, id, actionClass, frames); },
        [&] { return setTube(clip, schema, id, actionClass, FrameRange::only(frame)); },
        [&] { return addInterval(schema, ActionId::random(), actionClass, frames); },
        [&] { return moveAction(clip, schema, action.id, frames); },
        [&] { return deleteAction(clip, schema, action.id); },
        [&] { return below(4) == 0 ? deletePerson(clip, id) : toggleKey(clip, id, frame); }};
    return edits[below(std::ssize(edits))]();
}

int anyBelow(qsizetype end)
{
    return *rc::gen::resize(100, rc::gen::inRange(0, static_cast<int>(end)));
}

const Track& anyTrack(const Annotations& clip)
{
    return *clip.tracksByNumber()[anyBelow(clip.tracks.size())];
}

Annotations anyClip()
{
    Annotations clip;
    for (int step = 0; step < 40 || clip.tracks.isEmpty(); ++step) {
        const auto change = anyEdit(clip, hieve());
        clip = change ? after(clip, change) : clip;
    }
    return clip;
}

QStringList tubesText(const Annotations& clip, int number, const Schema& schema)
{
    QStringList tubes;
    for (const Action* tube : clip.actionsOf(clip.find(PersonNumber{number})->id)) {
        tubes.append(filled("%1 %2", schema.nameOf(tube->actionClass), tube->frames));
    }
    return tubes;
}

} // namespace kinemark::testing
