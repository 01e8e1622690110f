#include "edit/action_edits.h"

#include "edit/editing.h"

namespace kinemark {
namespace {

/// The clip's actions with `placed` among them, and its actor's others cut back to make room.
QList<Action> withAction(const Annotations& clip, const Action& placed)
{
    QList<Action> actions = clip.actions;
    actions.removeIf([&](const Action& other) { return other.id == placed.id; });
    if (placed.actor) {
        actions = withoutTubesIn(actions, *placed.actor, placed.frames);
    }
    putRow(actions, placed);
    return actions;
}

Result<const Action*> existingAction(const Annotations& clip, ActionId id)
{
    if (const Action* action = clip.find(id)) {
        return action;
    }
    return fail(Tr::tr("That action no longer exists."));
}

} // namespace

QList<Action> withoutTubesIn(const QList<Action>& actions, TrackId actor, FrameRange frames)
{
    QList<Action> kept;
    for (const Action& action : actions) {
        if (action.actor != actor || !action.frames.overlaps(frames)) {
            kept.append(action);
            continue;
        }
        ActionId id = action.id;
        for (const FrameRange rest :
             {FrameRange{action.frames.first, frames.first}, FrameRange{frames.end, action.frames.end}}) {
            if (!rest.isEmpty()) {
                kept.append({std::exchange(id, ActionId::random()), action.actionClass, rest, actor});
            }
        }
    }
    sortRows(kept);
    return kept;
}

FrameRange actionReach(const Annotations& clip, const Track& actor, Frame frame)
{
    FrameRange reach = actor.boxes.runFrom(frame);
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

Result<Change> setTube(const Annotations& clip, const Schema& schema, TrackId actor, ClassId actionClass,
                       FrameRange frames)
{
    ASSIGN_OR_RETURN(const Track* track, existingTrack(clip, actor));
    if (track->boxes.runs(frames).empty()) {
        return failAbsent(*track, frames.first);
    }
    Action tube{ActionId::random(), actionClass, frames, actor};
    // An action that is continued or replaced hands on its id, and with it its review rounds.
    for (const Action* other : clip.actionsOf(actor)) {
        const bool joins =
            other->actionClass == actionClass && other->frames.overlaps({frames.first - 1, frames.end + 1});
        if (joins || other->frames.intersected(frames) == other->frames) {
            tube.id = clip.find(tube.id) != nullptr ? tube.id : other->id;
            tube.frames = tube.frames.united(other->frames);
        }
    }
    return Change{.title = filled(Tr::tr("Give person %1 “%2” on %3"), track->header.number, schema.nameOf(actionClass),
                                  framesText(frames)),
                  .actions = difference(clip.actions, withAction(clip, tube))};
}

Change addInterval(const Schema& schema, ActionId id, ClassId actionClass, FrameRange frames)
{
    return {.title = filled(Tr::tr("Add the interval “%1” on %2"), schema.nameOf(actionClass), framesText(frames)),
            .actions = {.after = {Action{id, actionClass, frames, std::nullopt}}}};
}

Result<Change> reviseAction(const Annotations& clip, const Schema& schema, const Action& revised)
{
    RETURN_IF_FAILED(existingAction(clip, revised.id));
    if (revised.frames.isEmpty()) {
        return fail(Tr::tr("An action needs at least one frame."));
    }
    return Change{
        .title = filled(Tr::tr("Make it “%1” on %2"), schema.nameOf(revised.actionClass), framesText(revised.frames)),
        .actions = difference(clip.actions, withAction(clip, revised))};
}

Result<Change> deleteAction(const Annotations& clip, const Schema& schema, ActionId id)
{
    ASSIGN_OR_RETURN(const Action* action, existingAction(clip, id));
    return Change{.title = filled(Tr::tr("Delete “%1”"), schema.nameOf(action->actionClass)),
                  .actions = {.before = {*action}}};
}

} // namespace kinemark
