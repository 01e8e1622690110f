#include "ui/annotate/selection_commands.h"

#include "model/lists.h"
#include "ui/annotate/in_hand.h"
#include "ui/annotate/picking.h"
#include "ui/workspace/commands.h"

namespace kinemark {
namespace {

QList<TrackId> pickableIds(const Workspace& workspace)
{
    return listOf(pickablePeople(workspace), [](const auto& person) { return person.first; });
}

void selectNeighbour(Workspace& workspace, Direction direction)
{
    QList<TrackId> present = pickableIds(workspace);
    if (direction == Direction::Backward) {
        std::ranges::reverse(present);
    }
    if (!present.isEmpty()) {
        workspace.select(
            {.person =
                 present[(present.indexOf(workspace.selection().person.value_or(TrackId())) + 1) % present.size()]});
    }
}

/// All go in if any is out, and else out.
void toggleAside(Workspace& workspace, std::set<TrackId> SetAside::* which)
{
    const QList<TrackId> people = workspace.selection().people();
    if (people.isEmpty()) {
        workspace.tell(Tr::tr("Click a person first."));
    }
    SetAside aside = workspace.setAside();
    std::set<TrackId>& ids = aside.*which;
    if (std::ranges::all_of(people, [&](TrackId id) { return ids.contains(id); })) {
        std::erase_if(ids, [&](TrackId id) { return people.contains(id); });
    } else {
        ids.insert(people.begin(), people.end());
        // Or the next key would edit somebody who cannot be seen.
        if (which == &SetAside::hidden) {
            workspace.select({});
        }
    }
    workspace.putAside(aside);
}

/// On another frame, keys mean the person again and not a joint; and playing leaves an action behind.
void dropStaleSelection(Workspace& workspace)
{
    if (workspace.mode() == Mode::Annotate && !workspace.hasPreview()) {
        Selection selection = workspace.selection();
        const Action* action = workspace.selectedAction();
        selection.joints.clear();
        if (action != nullptr && workspace.player().isPlaying() &&
            !action->frames.contains(workspace.player().playhead())) {
            selection.action.reset();
        }
        workspace.select(selection);
    }
}

} // namespace

void bindSelectionCommands(Workspace& workspace, Commands& commands)
{
    commands.bind(CommandId::NextPerson, [&] { selectNeighbour(workspace, Direction::Forward); });
    commands.bind(CommandId::PreviousPerson, [&] { selectNeighbour(workspace, Direction::Backward); });
    commands.bind(CommandId::SelectAll, [&] { workspace.select(Selection::of(pickableIds(workspace))); });
    commands.bind(CommandId::Hide, [&] { toggleAside(workspace, &SetAside::hidden); });
    commands.bind(CommandId::Lock, [&] { toggleAside(workspace, &SetAside::locked); });
    commands.bind(CommandId::ShowEveryone, [&] { workspace.putAside({}); });
    QObject::connect(&workspace.player(), &Player::playheadChanged, &commands, [&] { dropStaleSelection(workspace); });
}

} // namespace kinemark
