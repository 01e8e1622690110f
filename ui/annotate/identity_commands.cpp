#include "ui/annotate/identity_commands.h"

#include "edit/editing.h"
#include "edit/identity_edits.h"
#include "edit/thinning.h"
#include "ui/annotate/in_hand.h"
#include "ui/annotate/merge_picker.h"
#include "ui/style/form_dialog.h"
#include "ui/style/widgets.h"
#include "ui/workspace/commands.h"

#include <QDoubleSpinBox>
#include <QRegularExpressionValidator>

namespace kinemark {
namespace {

void beginSwap(Workspace& workspace)
{
    if (editablePerson(workspace) == nullptr) {
        return;
    }
    if (const QList<TrackId> others = workspace.selection().others; others.size() == 1) {
        swapSelectedWith(workspace, others.first());
    } else {
        workspace.select({.person = workspace.selection().person});
        workspace.setTool(ToolKind::PickPartner);
    }
}

void splitHere(Workspace& workspace)
{
    const TrackId tail = TrackId::random();
    if (const Track* person = editablePerson(workspace);
        person != nullptr && workspace.submit(splitPerson(workspace.labels(), person->id, workspace.frame(), tail))) {
        workspace.select({.person = tail});
    }
}

void askForNumber(Workspace& workspace, QWidget* over)
{
    const Track* person = editablePerson(workspace);
    if (person == nullptr) {
        return;
    }
    auto* dialog = new FormDialog(
        over->window(), filled(Tr::tr("Renumber person %1"), person->header.number),
        Tr::tr("If somebody has the new number already, the two exchange numbers on all frames."), Tr::tr("Renumber"));
    auto* number = dialog->addField(Tr::tr("Number"), new QLineEdit(toText(person->header.number)));
    number->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,15}"), number));
    number->selectAll();
    dialog->ask([&workspace, number, id = person->id]() -> Result<> {
        if (number->text().isEmpty()) {
            return fail(Tr::tr("Type a whole number."));
        }
        workspace.submit(renumber(workspace.labels(), id, {number->text().toLongLong()}));
        return {};
    });
}

void askForTolerance(Workspace& workspace, QWidget* over)
{
    if (editablePerson(workspace) == nullptr) {
        return;
    }
    const FrameRange frames = workspace.markedRange().value_or(workspace.frames());
    auto* dialog = new FormDialog(over->window(), Tr::tr("Thin to fewer keys"),
                                  filled(Tr::tr("Removes the selected people's keys on %1 that interpolation can stand "
                                                "in for. No edge or joint moves by more than the tolerance. Imported "
                                                "values for single frames, such as confidences, go with their keys."),
                                         workspace.markedRange() ? framesText(frames) : Tr::tr("all frames")),
                                  Tr::tr("Thin"));
    auto* tolerance = dialog->addField(Tr::tr("Tolerance"), new QDoubleSpinBox);
    QLabel* outcome = dialog->addField({}, makeLabel());
    tolerance->setSuffix(Tr::tr(" pixels"));
    tolerance->setDecimals(1);
    tolerance->setSingleStep(0.5);
    const auto thin = [&workspace, frames, tolerance](const Track& track) {
        return thinKeys(workspace.labels(), track.id, frames, tolerance->value());
    };
    QObject::connect(tolerance, &QDoubleSpinBox::valueChanged, outcome, [&workspace, outcome, thin] {
        const Track* person = workspace.selectedTrack();
        outcome->setText(person != nullptr ? thin(*person).value_or(Change()).title : QString());
    });
    tolerance->setValue(2);
    tolerance->selectAll();
    dialog->ask([&workspace, thin] {
        editMarked(workspace, thin);
        return Result<>();
    });
}

} // namespace

void swapSelectedWith(Workspace& workspace, TrackId other)
{
    if (const Track* person = editablePerson(workspace)) {
        workspace.submit(swapPeople(workspace.labels(), workspace.schema(), person->id, other, workspace.frame()));
    }
}

void bindIdentityCommands(Workspace& workspace, Commands& commands, QWidget* over)
{
    commands.bind(CommandId::SwapPeople, [&workspace] { beginSwap(workspace); });
    commands.bind(CommandId::SplitPerson, [&workspace] { splitHere(workspace); });
    commands.bind(CommandId::Renumber, [&workspace, over] { askForNumber(workspace, over); });
    commands.bind(CommandId::ThinKeys, [&workspace, over] { askForTolerance(workspace, over); });
    commands.bind(CommandId::MergePeople, [&workspace, over] {
        if (const Track* person = editablePerson(workspace)) {
            askWhomToMerge(workspace, *person, over);
        }
    });
}

} // namespace kinemark
