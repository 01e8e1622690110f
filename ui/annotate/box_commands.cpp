#include "ui/annotate/box_commands.h"

#include "edit/box_edits.h"
#include "edit/inheriting.h"
#include "edit/pasting.h"
#include "model/lists.h"
#include "ui/annotate/in_hand.h"
#include "ui/workspace/commands.h"

namespace kinemark {
namespace {

void toggleGone(Workspace& workspace)
{
    const Track* person = editablePerson(workspace);
    if (person == nullptr) {
        return;
    }
    const Frame frame = workspace.frame();
    const auto marked = workspace.markedRange();
    const PersonNumber number = person->header.number;
    if (!marked && !person->boxes.at(frame)) {
        if (editSelected(workspace,
                         [&](const Track& track) { return bringBack(workspace.labels(), track.id, frame); })) {
            workspace.tell(
                filled(Tr::tr("Person %1 was gone here, and is now back. Drag the box into place."), number));
        }
        return;
    }
    const FrameRange reach = absenceReach(*person, frame);
    const bool isCutShort = !marked && reach != person->boxes.runFrom(frame);
    if (editMarked(workspace,
                   [&](const Track& track) {
                       return markGone(workspace.labels(), track.id, marked.value_or(absenceReach(track, frame)));
                   }) &&
        isCutShort) {
        workspace.tell(
            filled(withKeys(Tr::tr("Person %1 is gone on %2 only, since a placed or imported key follows. To remove "
                                   "more, mark the range with {MarkIn} and {MarkOut}, then press {ToggleGone}.")),
                   number, framesText(reach)));
    }
}

void inherit(Workspace& workspace, Frame from, Frame to)
{
    if (to <= from || !workspace.checkMayLabel()) {
        return;
    }
    if (!workspace.player().video()->verifiedFrames().contains(to)) {
        workspace.tell(filled(Tr::tr("Frame %1 is not verified yet, so nothing was inherited."), to), Tone::Problem);
        return;
    }
    workspace.submit(inheritInto(workspace.labels(), from, to, workspace.setAside().locked));
}

void paste(Workspace& workspace, const std::vector<Snapshot>& copied, bool asNew)
{
    if (copied.empty()) {
        workspace.tell(withKeys(Tr::tr("Nothing has been copied. Select people, and press {Copy}.")));
        return;
    }
    if (!workspace.checkEditable()) {
        return;
    }
    const Annotations& labels = workspace.labels();
    const auto selected = workspace.selection().person;
    const auto isHere = [&](const Snapshot& snapshot) { return labels.find(snapshot.person) != nullptr; };
    const bool hasTarget = copied.size() == 1 ? selected.has_value() : std::ranges::any_of(copied, isHere);
    const Result<Change> change = hasTarget && !asNew ? pasteOnto(labels, copied, selected, workspace.frame())
                                                      : pasteAsNewPeople(labels, copied, workspace.frame());
    if (workspace.submit(change) && !change->tracks.empty()) {
        workspace.select(Selection::of(listOf(change->tracks, &TrackChange::id)));
    }
}

void bindClipboard(Workspace& workspace, Commands& commands)
{
    const auto copied = std::make_shared<std::vector<Snapshot>>();
    commands.bind(CommandId::Copy, [&workspace, copied] {
        if (auto taken = snapshotsOf(workspace.labels(), workspace.selection().people(), workspace.frame());
            taken.empty()) {
            workspace.tell(Tr::tr("Click a person who is on this frame first."));
        } else {
            *copied = std::move(taken);
            workspace.tell(counted(copied->size(), Tr::tr("Copied %1 person"), Tr::tr("Copied %1 people")),
                           Tone::Quiet);
        }
    });
    commands.bind(CommandId::Paste, [&workspace, copied] { paste(workspace, *copied, false); });
    commands.bind(CommandId::PasteAsNew, [&workspace, copied] { paste(workspace, *copied, true); });
    // The copy's labels and joints may mean something else now.
    QObject::connect(&workspace, &Workspace::schemaChanged, &commands, [copied] { copied->clear(); });
}

} // namespace

void toggleInvisible(Workspace& workspace)
{
    const auto framesOf = [&](const Track& track) {
        return workspace.markedRange().value_or(visibilityReach(track, workspace.frame()));
    };
    bool anyVisible = false;
    for (const TrackId id : workspace.selection().people()) {
        const Track& track = *workspace.labels().find(id);
        track.boxes.forEachStretch(
            framesOf(track), [&](const Key<Box>& key, FrameRange) { anyVisible = anyVisible || key.shape.visible; });
    }
    editMarked(workspace, [&](const Track& track) {
        return setVisible(workspace.labels(), track.id, framesOf(track), !anyVisible);
    });
}

void bindBoxCommands(Workspace& workspace, Commands& commands)
{
    commands.bind(CommandId::ToggleGone, [&] { toggleGone(workspace); });
    commands.bind(CommandId::ToggleKey, [&] {
        editSelected(workspace,
                     [&](const Track& track) { return toggleKey(workspace.labels(), track.id, workspace.frame()); });
    });
    commands.bind(CommandId::InheritOnce, [&] {
        workspace.player().pause();
        const Frame from = workspace.player().playhead();
        workspace.player().step(1);
        inherit(workspace, from, workspace.player().playhead());
    });
    QObject::connect(&workspace, &Workspace::steppedForward, &commands, [&](Frame from, Frame to) {
        if (commands.isOn(CommandId::InheritMode) && workspace.mode() == Mode::Annotate) {
            inherit(workspace, from, to);
        }
    });
    // Looking through another clip must not label it.
    QObject::connect(&workspace, &Workspace::clipChanged, &commands,
                     [&] { commands.action(CommandId::InheritMode)->setChecked(false); });
    bindClipboard(workspace, commands);
}

} // namespace kinemark
