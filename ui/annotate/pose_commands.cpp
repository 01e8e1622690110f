#include "ui/annotate/pose_commands.h"

#include "edit/pose_edits.h"
#include "ui/annotate/in_hand.h"
#include "ui/workspace/commands.h"

namespace kinemark {
namespace {

void togglePoseless(Workspace& workspace)
{
    const Frame frame = workspace.frame();
    const auto marked = workspace.markedRange();
    const Track* person = workspace.selectedTrack();
    const bool ends = !marked && person != nullptr && !person->poselessAround(frame).isEmpty();
    const qsizetype lost =
        person != nullptr && !ends && !marked ? person->poses.keysIn(poselessReach(*person, frame)).size() : 0;
    const bool isSaved = editMarked(workspace, [&](const Track& track) {
        return ends ? endPoseless(workspace.labels(), track.id, frame)
                    : markPoseless(workspace.labels(), track.id, marked.value_or(poselessReach(track, frame)));
    });
    if (isSaved && lost > 1) {
        workspace.tell(filled(withKeys(Tr::tr("That removed %1 poses, up to the next one that was placed. For fewer, "
                                              "press {Undo} and mark the range first.")),
                              lost));
    }
}

void selectAllJoints(Workspace& workspace)
{
    const Track* person = editablePerson(workspace);
    if (const auto pose = person != nullptr ? person->poseAt(workspace.frame()) : std::nullopt) {
        workspace.select({.person = person->id, .joints = pose->placedJoints()});
    }
}

} // namespace

void bindPoseCommands(Workspace& workspace, Commands& commands)
{
    commands.bind(CommandId::DropTemplate, [&] {
        editSelected(workspace, [&](const Track& track) {
            return dropTemplate(workspace.labels(), workspace.schema(), track.id, workspace.frame());
        });
    });
    commands.bind(CommandId::BorrowPose, [&] {
        editSelected(workspace,
                     [&](const Track& track) { return borrowPose(workspace.labels(), track.id, workspace.frame()); });
    });
    commands.bind(CommandId::SwapSides, [&] {
        editMarked(workspace, [&](const Track& track) {
            return swapSides(workspace.labels(), workspace.schema(), track.id,
                             workspace.markedRange().value_or(FrameRange::only(workspace.frame())));
        });
    });
    commands.bind(CommandId::TogglePoseless, [&] { togglePoseless(workspace); });
    commands.bind(CommandId::SelectJoints, [&] { selectAllJoints(workspace); });
}

} // namespace kinemark
