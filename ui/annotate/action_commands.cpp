#include "ui/annotate/action_commands.h"

#include "edit/action_edits.h"
#include "ui/annotate/class_picker.h"
#include "ui/workspace/commands.h"
#include "ui/workspace/workspace.h"

namespace kinemark {
namespace {

void addMarkedInterval(Workspace& workspace, ClassId actionClass, FrameRange frames)
{
    if (workspace.submit(addInterval(workspace.schema(), ActionId::random(), actionClass, frames))) {
        workspace.setMarks({});
    }
}

void askForClass(Workspace& workspace, QWidget* over)
{
    if (!workspace.checkEditable()) {
        return;
    }
    const Track* track = workspace.selectedTrack();
    const auto marked = workspace.markedRange();
    if (track == nullptr && (marked || !workspace.selection().action)) {
        askForInterval(workspace, over);
        return;
    }
    QString question = Tr::tr("Another class for this action");
    if (marked) {
        question = filled(Tr::tr("Person %1, frames %2"), track->header.number, *marked);
    } else if (!workspace.selection().action) {
        question = filled(Tr::tr("Person %1, from frame %2 on"), track->header.number, workspace.frame());
    }
    ClassPicker::ask(over, workspace.schema(), question,
                     [&workspace](ClassId chosen) { applyClass(workspace, chosen); });
}

void explainActions(Workspace& workspace)
{
    workspace.tell(Tr::tr("Click a person to give them an action, or mark a range with [ and ] to make an interval."));
}

} // namespace

void applyClass(Workspace& workspace, ClassId actionClass)
{
    // A class may be given while playing.
    if (!workspace.checkMayLabel()) {
        return;
    }
    const Annotations& labels = workspace.labels();
    const Track* track = workspace.selectedTrack();
    const auto marked = workspace.markedRange();
    if (const Action* selected = workspace.selectedAction(); selected != nullptr && !marked) {
        workspace.submit(
            reviseAction(labels, workspace.schema(), {selected->id, actionClass, selected->frames, selected->actor}));
    } else if (track != nullptr) {
        const FrameRange frames = marked.value_or(actionReach(labels, *track, workspace.frame()));
        if (workspace.submit(setTube(labels, workspace.schema(), track->id, actionClass, frames))) {
            workspace.setMarks({});
        }
    } else if (marked) {
        addMarkedInterval(workspace, actionClass, *marked);
    } else {
        explainActions(workspace);
    }
}

void askForInterval(Workspace& workspace, QWidget* over)
{
    const auto marked = workspace.markedRange();
    if (!marked) {
        explainActions(workspace);
    } else if (workspace.checkEditable()) {
        ClassPicker::ask(
            over, workspace.schema(), filled(Tr::tr("Interval, frames %1"), *marked),
            [&workspace, frames = *marked](ClassId chosen) { addMarkedInterval(workspace, chosen, frames); });
    }
}

void bindActionCommands(Workspace& workspace, Commands& commands, QWidget* over)
{
    commands.bindDigits(CommandId::ClassDigit, [&workspace](int digit) {
        // As the keys lie: 1 is the first class and 0 the tenth.
        if (const qsizetype place = (digit + 9) % 10; place < workspace.schema().classes.size()) {
            applyClass(workspace, workspace.schema().classes[place].id);
        }
    });
    commands.bind(CommandId::FindClass, [&workspace, over] { askForClass(workspace, over); });
}

} // namespace kinemark
