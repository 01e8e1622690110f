#include "ui/annotate/tracking_commands.h"
#include "edit/tracking_edits.h"
#include "project/tube_filling.h"
#include "ui/style/form_dialog.h"
#include "ui/workspace/key_map.h"
#include <QComboBox>

namespace kinemark {
namespace {

/// From a doubtful frame, to the next in order. Of the selected people, or of all.
void goToDoubt(Workspace& workspace, std::optional<QList<TrackId>>& round)
{
    std::vector<DoubtfulFrame> frames = doubtfulFrames(workspace.labels());
    const auto isHere = [&](const DoubtfulFrame& each) {
        return each.frame == workspace.frame() && each.person == workspace.selection().person;
    };
    // Each jump selects somebody, which must not narrow a round through everyone.
    if (!round || std::ranges::none_of(frames, isHere)) {
        const bool goesOn = round && round->isEmpty() && workspace.selection().people().size() == 1 &&
                            std::ranges::count(frames, workspace.selection().person, &DoubtfulFrame::person) == 0;
        round = goesOn ? QList<TrackId>() : workspace.selection().people();
    }
    std::erase_if(frames, [&](const DoubtfulFrame& each) {
        return (!round->isEmpty() && !round->contains(each.person)) || !workspace.setAside().isPickable(each.person);
    });
    if (frames.empty()) {
        workspace.tell(round->isEmpty() ? Tr::tr("The tracker doubts no frame of this clip.")
                                        : Tr::tr("The tracker doubts no frame of the selected people."));
        return;
    }
    const auto here = std::ranges::find_if(frames, isHere);
    const std::size_t next = here == frames.end() ? 0 : (here - frames.begin() + 1) % frames.size();
    workspace.goTo({.person = frames[next].person}, frames[next].frame);
    workspace.tell(filled(withKeys(Tr::tr("Doubtful place %1 of %2. Correct it, or confirm the box with {ToggleKey}.")),
                          next + 1, frames.size()));
}

void askToFillTubes(Workspace& workspace, QWidget* window)
{
    auto* dialog = new FormDialog(window, Tr::tr("Fill all tubes"),
                                  Tr::tr("Each action that lacks boxes is tracked from its first box. A clip is saved "
                                         "when it is done, as one undo step."),
                                  Tr::tr("Fill"));
    auto* scope = dialog->addField(Tr::tr("In"), new QComboBox);
    scope->setAccessibleName(Tr::tr("Clips to fill"));
    scope->addItem(Tr::tr("This clip"));
    if (const qsizetype count = workspace.view().catalog.clips.size(); count > 1) {
        scope->addItem(filled(Tr::tr("All %1 clips"), count));
    }
    dialog->ask([&workspace, scope]() -> Result<> {
        const auto only = scope->currentIndex() == 0 ? std::optional(workspace.clip()->id) : std::nullopt;
        ASSIGN_OR_RETURN(const FilledTubes tubes,
                         workspace.write<FilledTubes>(Tr::tr("Filling tubes…"), Duration::Long,
                                                      [&](Project& project, const Progress& progress) {
                                                          return fillAllTubes(project, only, progress);
                                                      }));
        const QStringList hint{withKeys(Tr::tr("{NextDoubt} goes to the most doubtful frame."))};
        workspace.tell((QStringList{describe(tubes)} + tubes.notes.mid(0, 4) + (tubes.count > 0 ? hint : QStringList()))
                           .join(u'\n'));
        return {};
    });
}

} // namespace

void bindTrackingCommands(Workspace& workspace, Commands& commands, QWidget* window)
{
    commands.bind(CommandId::NextDoubt, [&workspace, round = std::make_shared<std::optional<QList<TrackId>>>()] {
        goToDoubt(workspace, *round);
    });
    commands.bind(CommandId::FillTubes, [&workspace, window] { askToFillTubes(workspace, window); });
}

} // namespace kinemark
