#include "edit/action_edits.h"

#include "edit/editing.h"
#include "edit/tubes.h"

namespace kinemark {
namespace {

/// Puts `placed` among the clip's actions, and cuts its actor's others back to make room.
Delta<Action> placing(const Annotations& clip, const Action& placed)
{
    QList<Action> before = placed.actor ? tubesOf(clip, *placed.actor) : QList<Action>();
    QList<Action> after = before;
    after.removeIf([&](const Action& other) { return other.id == placed.id; });
    after = tubesOutside(after, placed.frames);
    putRow(after, placed);
    if (const Action* old = clip.find(placed.id)) {
        putRow(before, *old);
    }
    return difference(before, after);
}

Result<const Action*> existingAction(const Annotations& clip, ActionId id)
{
    if (const Action* action = clip.find(id)) {
        return action;
    }
    return fail(Tr::tr("That action no longer exists."));
}

} // namespace

FrameRange actionReach(const Annotations& clip, const Track& actor, Frame frame)
{
    FrameRange reach = actor.boxes.isEmpty() ? actor.poses.runFrom(frame) : actor.boxes.runFrom(frame);
    for (const Action* action : clip.actionsOf(actor.id)) {
        if (action->frames.contains(frame)) {
            return {frame, action->frames.end};
        }
        if (action->frames.first > frame) {
            reach.end = std::min(reach.end, action->frames.first);
        }
    }
    return reach;
}

FrameRange classReach(const Annotations& clip, const Track& actor, Frame frame)
{
    const FrameRange boxed = actor.boxes.span();
    const auto isMarked = [&](const Action* tube) { return tube->frames != boxed; };
    const bool awaitsItsEnd =
        boxed.length() == 1 && boxed.first < frame && std::ranges::none_of(clip.actionsOf(actor.id), isMarked);
    return awaitsItsEnd ? FrameRange::through(boxed.first, frame) : actionReach(clip, actor, frame);
}

Result<Change> setTube(const Annotations& clip, const Schema& schema, TrackId actor, ClassId actionClass,
                       FrameRange frames)
{
    ASSIGN_OR_RETURN(const Track* track, existingTrack(clip, actor));
    if (track->runs(frames).empty()) {
        return fail(Tr::tr("Person %1 has no box on frame %2. Draw one there first."), track->header.number,
                    frames.first);
    }
    Action tube{ActionId::random(), actionClass, frames, actor};
    // An action that is continued or replaced hands on its id, and with it its review rounds.
    for (const Action* other : clip.actionsOf(actor)) {
        const bool joins =
            other->actionClass == actionClass && other->frames.overlaps({frames.first - 1, frames.end + 1});
        if (joins || other->frames.intersected(frames) == other->frames) {
            tube.id = clip.find(tube.id) != nullptr ? tube.id : other->id;
            tube.attributes = tube.attributes.isEmpty() ? other->attributes : tube.attributes;
            tube.frames = tube.frames.united(other->frames);
        }
    }
    return Change{.title = filled(Tr::tr("Give person %1 “%2” on %3"), track->header.number, schema.nameOf(actionClass),
                                  framesText(frames)),
                  .actions = placing(clip, tube)};
}

Change addInterval(const Schema& schema, ActionId id, ClassId actionClass, FrameRange frames)
{
    return {.title = filled(Tr::tr("Add the interval “%1” on %2"), schema.nameOf(actionClass), framesText(frames)),
            .actions = {.after = {Action{id, actionClass, frames, std::nullopt}}}};
}

Result<Change> moveAction(const Annotations& clip, const Schema& schema, ActionId id, FrameRange frames)
{
    ASSIGN_OR_RETURN(const Action* action, existingAction(clip, id));
    if (frames.isEmpty()) {
        return fail(Tr::tr("An action cannot end before it starts."));
    }
    Action moved = *action;
    moved.frames = frames;
    return Change{.title = filled(Tr::tr("Put “%1” on %2"), schema.nameOf(moved.actionClass), framesText(frames)),
                  .actions = placing(clip, moved)};
}

Result<Change> reclassAction(const Annotations& clip, const Schema& schema, ActionId id, ClassId actionClass)
{
    ASSIGN_OR_RETURN(const Action* action, existingAction(clip, id));
    Action renamed = *action;
    renamed.actionClass = actionClass;
    return Change{.title = filled(Tr::tr("Make it “%1” on %2"), schema.nameOf(actionClass), framesText(action->frames)),
                  .actions = difference(QList{*action}, QList{renamed})};
}

Result<Change> deleteAction(const Annotations& clip, const Schema& schema, ActionId id)
{
    ASSIGN_OR_RETURN(const Action* action, existingAction(clip, id));
    return Change{.title = filled(Tr::tr("Delete “%1”"), schema.nameOf(action->actionClass)),
                  .actions = {.before = {*action}}};
}

Result<Change> splitAction(const Annotations& clip, const Schema& schema, ActionId id, Frame frame, ActionId second)
{
    ASSIGN_OR_RETURN(const Action* action, existingAction(clip, id));
    if (frame <= action->frames.first || frame >= action->frames.end) {
        return fail(Tr::tr("Go to the frame on which the second part starts. The action is on %1."),
                    framesText(action->frames));
    }
    QList<Action> parts{*action, *action};
    parts[0].frames.end = frame;
    parts[1].frames.first = frame;
    parts[1].id = second;
    sortRows(parts);
    return Change{.title = filled(Tr::tr("Split “%1” at frame %2"), schema.nameOf(action->actionClass), frame),
                  .actions = {{*action}, parts}};
}

Result<Change> joinWithNext(const Annotations& clip, const Schema& schema, ActionId id)
{
    ASSIGN_OR_RETURN(const Action* action, existingAction(clip, id));
    const std::vector<const Action*> others = clip.actionsOf(action->actor);
    const auto next = std::find_if(std::ranges::find(others, action) + 1, others.end(), [&](const Action* other) {
        return action->actor || other->actionClass == action->actionClass;
    });
    if (next == others.end()) {
        return fail(action->actor ? Tr::tr("This is the person's last action.")
                                  : Tr::tr("No later interval has this class."));
    }
    Action joined = *action;
    joined.frames = action->frames.united((*next)->frames);
    QList<Action> parts{*action, **next};
    sortRows(parts);
    return Change{
        .title = filled(Tr::tr("Join into “%1” on %2"), schema.nameOf(joined.actionClass), framesText(joined.frames)),
        .actions = difference(parts, {joined})};
}

} // namespace kinemark
