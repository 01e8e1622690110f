#include "ui/annotate/range_commands.h"

#include "edit/action_edits.h"
#include "edit/action_search.h"
#include "edit/region_edits.h"
#include "ui/annotate/in_hand.h"
#include "ui/workspace/commands.h"

namespace kinemark {
namespace {

/// The selected one; else the selected person's on this frame; else their nearest on `side`.
const Action* actionToEdit(Workspace& workspace, std::optional<Direction> side = std::nullopt)
{
    if (!workspace.checkEditable()) {
        return nullptr;
    }
    const Action* action = workspace.actionInHand();
    if (const auto person = workspace.selection().person; action == nullptr && person && side) {
        action = neighbouringAction(workspace.labels(), person, workspace.frame(), std::nullopt, *side);
    }
    if (action == nullptr) {
        workspace.tell(Tr::tr("Click an action on the timeline first, or a person who has one."));
    }
    return action;
}

/// `end` is the one that moves, and that the picture then shows.
void moveEnd(Workspace& workspace, Direction end, const std::function<FrameRange(FrameRange)>& moved)
{
    const IgnoreRegion* region = workspace.selectedRegion();
    const Action* action = region != nullptr ? nullptr
                                             : actionToEdit(workspace, end == Direction::Forward ? Direction::Backward
                                                                                                 : Direction::Forward);
    if (region != nullptr ? !workspace.checkEditable() : action == nullptr) {
        return;
    }
    const FrameRange old = region != nullptr ? region->frames : action->frames;
    const FrameRange frames = moved(old);
    const Frame shown = end == Direction::Backward ? frames.first : frames.last();
    if (frames.first < Frame{0} || frames.end > std::max(old.end, workspace.player().video()->verifiedFrames().end)) {
        return;
    }
    if (region != nullptr) {
        if (workspace.submit(putRegion(workspace.labels(), {region->id, frames, region->corners}))) {
            workspace.player().seek(shown);
        }
        return;
    }
    const Selection held{.person = action->actor, .action = action->id};
    if (workspace.submit(moveAction(workspace.labels(), workspace.schema(), action->id, frames))) {
        workspace.goTo(held, shown);
    }
}

void nudgeEnd(Workspace& workspace, Direction end, int count)
{
    moveEnd(workspace, end, [=](FrameRange frames) {
        return end == Direction::Backward ? FrameRange{frames.first + count, frames.end}
                                          : FrameRange{frames.first, frames.end + count};
    });
}

void splitActionHere(Workspace& workspace)
{
    if (const Action* action = actionToEdit(workspace)) {
        const Selection second{.person = action->actor, .action = ActionId::random()};
        if (workspace.submit(
                splitAction(workspace.labels(), workspace.schema(), action->id, workspace.frame(), *second.action))) {
            workspace.select(second);
        }
    }
}

void goToAction(Workspace& workspace, Direction direction)
{
    const Selection& selection = workspace.selection();
    const Action* held = workspace.selectedAction();
    const Frame frame = workspace.player().playhead();
    const auto current = held != nullptr && held->frames.contains(frame) ? selection.action : std::nullopt;
    if (const Action* action = neighbouringAction(workspace.labels(), std::nullopt, frame, current, direction)) {
        workspace.goTo({.person = action->actor, .action = action->id}, action->frames.first);
    } else {
        workspace.tell(direction == Direction::Forward ? Tr::tr("No action starts later.")
                                                       : Tr::tr("No action starts earlier."));
    }
}

void goToNextWithoutAction(Workspace& workspace)
{
    const Track* selected = workspace.selectedTrack();
    const Sighting from{workspace.player().playhead(),
                        selected != nullptr ? selected->header.number : PersonNumber{-1}};
    const int grid = workspace.schema().actionGrid;
    if (const auto found = nextWithoutAction(workspace.labels(), from, grid)) {
        workspace.goTo({.person = workspace.labels().find(found->person)->id}, found->frame);
        workspace.tell(filled(Tr::tr("Person %1 has no action on frame %2"), found->person, found->frame), Tone::Quiet);
    } else {
        workspace.tell(
            filled(Tr::tr("Every visible person has an action on frames 0, %1, %2 and so on."), grid, 2 * grid));
    }
}

} // namespace

void shiftRange(Workspace& workspace, int frames)
{
    moveEnd(workspace, Direction::Backward,
            [frames](FrameRange old) { return FrameRange{old.first + frames, old.end + frames}; });
}

void bindRangeCommands(Workspace& workspace, Commands& commands)
{
    commands.bind(CommandId::StartHere, [&] {
        moveEnd(workspace, Direction::Backward, [&](FrameRange old) { return FrameRange{workspace.frame(), old.end}; });
    });
    commands.bind(CommandId::EndHere, [&] {
        moveEnd(workspace, Direction::Forward,
                [&](FrameRange old) { return FrameRange::through(old.first, workspace.frame()); });
    });
    commands.bind(CommandId::StartEarlier, [&] { nudgeEnd(workspace, Direction::Backward, -1); });
    commands.bind(CommandId::StartLater, [&] { nudgeEnd(workspace, Direction::Backward, 1); });
    commands.bind(CommandId::EndEarlier, [&] { nudgeEnd(workspace, Direction::Forward, -1); });
    commands.bind(CommandId::EndLater, [&] { nudgeEnd(workspace, Direction::Forward, 1); });
    commands.bind(CommandId::SplitAction, [&] { splitActionHere(workspace); });
    commands.bind(CommandId::JoinActions, [&] {
        if (const Action* action = actionToEdit(workspace)) {
            workspace.submit(joinWithNext(workspace.labels(), workspace.schema(), action->id));
        }
    });
    commands.bind(CommandId::NextAction, [&] { goToAction(workspace, Direction::Forward); });
    commands.bind(CommandId::PreviousAction, [&] { goToAction(workspace, Direction::Backward); });
    commands.bind(CommandId::NextWithoutAction, [&] { goToNextWithoutAction(workspace); });
}

} // namespace kinemark
