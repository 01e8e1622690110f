#include "ui/views/view_commands.h"
#include "project/aligning.h"
#include "ui/views/offset_dialog.h"
#include "ui/views/recording_dialogs.h"
#include "ui/views/style_dialogs.h"
#include "ui/workspace/commands.h"
#include "ui/workspace/key_map.h"
#include "ui/workspace/view_set.h"
#include "ui/workspace/workspace.h"

namespace kinemark {
namespace {

bool checkIsInRecording(Workspace& workspace, const ViewSet& views)
{
    if (views.views().size() < 2) {
        workspace.tell(
            Tr::tr("This clip has no other views. Cameras > Recording groups it with those that were filmed with it."));
    }
    return views.views().size() > 1;
}

void openNeighbour(Workspace& workspace, const ViewSet& set, Direction direction)
{
    if (const Recording& views = set.views(); checkIsInRecording(workspace, set)) {
        const auto place = set.open() - views.data() + signOf(direction) + std::ssize(views);
        workspace.openClip(views[place % std::ssize(views)].clip.id);
    }
}

void matchMoment(Workspace& workspace, ViewSet& set, Fit fit)
{
    if (!checkIsInRecording(workspace, set) || workspace.clip() == nullptr || !workspace.checkEditable()) {
        return;
    }
    const Clip clip = *workspace.clip();
    const ViewSet::Mark here{clip.id, workspace.frame()};
    const auto earlier = set.mark();
    if (!earlier || earlier->clip == here.clip) {
        set.setMark(here);
        workspace.tell(filled(
            withKeys(Tr::tr("Frame %1 is marked, and this view now holds still. Click another view, go to the same "
                            "moment there, and press %2 again. {Cancel} gives up.")),
            here.frame, keysText({fit == Fit::Shift ? CommandId::MatchMoment : CommandId::MatchFurther})));
        return;
    }
    const auto match = [&](Project& project, const Progress& progress) -> Result<> {
        ASSIGN_OR_RETURN(Recording views, recordingOf(project, clip, progress));
        RETURN_IF_FAILED(alignOnMoment(views, {placeAmong(earlier->clip, views), earlier->frame},
                                       {placeAmong(here.clip, views), here.frame}, fit));
        return saveAlignments(project, views);
    };
    if (workspace.succeeded(workspace.write(Tr::tr("Aligning…"), Duration::Long, match))) {
        set.setMark(std::nullopt);
        workspace.tell(filled(Tr::tr("Frame %1 here is now frame %2 there."), here.frame, earlier->frame));
    }
}

void copyIntervals(Workspace& workspace, const ViewSet& views, Counterpart counterpart)
{
    if (!checkIsInRecording(workspace, views) || workspace.clip() == nullptr) {
        return;
    }
    const Action* selected = workspace.selectedAction();
    const auto only = selected != nullptr && !selected->actor ? std::optional(selected->id) : std::nullopt;
    if (workspace.mode() != Mode::Annotate || (counterpart == Counterpart::Follows && !only)) {
        workspace.tell(workspace.mode() != Mode::Annotate
                           ? withKeys(Tr::tr("Intervals are copied in Annotate ({AnnotateMode})."))
                           : Tr::tr("Click the interval that the other views should follow first."));
        return;
    }
    const auto copy = [&, clip = *workspace.clip()](Project& project, const Progress& progress) {
        return copyToOtherViews(project, clip, only, counterpart, progress);
    };
    if (const auto lines = workspace.write<QStringList>(Tr::tr("Copying intervals…"), Duration::Long, copy);
        workspace.succeeded(lines)) {
        workspace.tell(
            (QStringList{only ? Tr::tr("The selected interval:") : Tr::tr("All intervals:")} + *lines).join(u'\n'));
    }
}

void groupAllByName(Workspace& workspace)
{
    const auto group = [](Project& project, const Progress&) { return groupClipsByName(project); };
    if (const auto count = workspace.write<qsizetype>(Tr::tr("Grouping clips…"), Duration::Long, group);
        workspace.succeeded(count)) {
        workspace.tell(*count == 0 ? Tr::tr("No ungrouped clips are named like views of one recording, such as 0002-L "
                                            "and 0002-M, or lab_cam1 and lab_cam2.")
                                   : counted(*count, Tr::tr("Grouped the views of %1 recording."),
                                             Tr::tr("Grouped the views of %1 recordings.")));
    }
}

} // namespace

void bindViewCommands(Workspace& workspace, Commands& commands, ViewSet& views, StreamStyle& style, QWidget* over)
{
    commands.bind(CommandId::NextView, [&] { openNeighbour(workspace, views, Direction::Forward); });
    commands.bind(CommandId::PreviousView, [&] { openNeighbour(workspace, views, Direction::Backward); });
    commands.bind(CommandId::MatchMoment, [&] { matchMoment(workspace, views, Fit::Shift); });
    commands.bind(CommandId::MatchFurther, [&] { matchMoment(workspace, views, Fit::Stretch); });
    commands.bind(CommandId::Cancel, [&] { views.mark() ? views.setMark(std::nullopt) : void(); });
    commands.bind(CommandId::CopyToViews, [&] { copyIntervals(workspace, views, Counterpart::Stays); });
    commands.bind(CommandId::MakeViewsAgree, [&] { copyIntervals(workspace, views, Counterpart::Follows); });
    commands.bind(CommandId::GroupByName, [&] { groupAllByName(workspace); });
    commands.bind(CommandId::EditRecording, [&, over] { askForRecording(workspace, over->window()); });
    commands.bind(CommandId::EditStreams, [&, over] { showStreams(workspace, over->window()); });
    commands.bind(CommandId::EditShading, [&, over] { askForShading(style, over->window()); });
    commands.bind(CommandId::EditProjection, [&, over] { askForProjection(workspace, style, over->window()); });
    commands.bind(CommandId::EditOffsets, [&, over] {
        if (checkIsInRecording(workspace, views)) {
            new OffsetDialog(workspace, views.views(), over->window());
        }
    });
}

} // namespace kinemark
