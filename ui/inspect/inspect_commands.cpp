#include "ui/inspect/inspect_commands.h"
#include "assist/accepting.h"
#include "project/cross_check.h"
#include "ui/style/file_dialogs.h"
#include "ui/style/form_dialog.h"
#include "ui/workspace/commands.h"

#include "project/illustrated_report.h"
#include "ui/workspace/workspace.h"
#include <QComboBox>
#include <QDir>
#include <QFileInfo>
#include <QLineEdit>

namespace kinemark {
namespace {

QString besideProject(const Workspace& workspace, const QString& name)
{
    const QString& path = workspace.view().path;
    const Clip* clip = workspace.clip();
    return QFileInfo(path.isEmpty() && clip != nullptr ? clip->videoPath : path).dir().filePath(plainFileName(name));
}

/// What the user means: the open mistake; else the selection, on the frame on screen.
std::pair<std::optional<ActionId>, Remark> doubtedPlace(const Workspace& workspace, const MistakeTour& tour,
                                                        const Subject& picked, const LayerSet& layers)
{
    if (const auto& mistake = tour.current()) {
        const Track* track = mistake->truth.track ? workspace.labels().find(*mistake->truth.track) : nullptr;
        const QList<Joint> joints =
            track != nullptr ? workspace.schema().skeletonOf(track->header.label).joints : QList<Joint>();
        const auto joint = std::ranges::find(joints, mistake->part, &Joint::name);
        const std::vector<const Action*> tubes = track != nullptr && mistake->truth.actionClass
                                                     ? workspace.labels().actionsOf(track->id)
                                                     : std::vector<const Action*>();
        const auto tube =
            std::ranges::find_if(tubes, [&](const Action* each) { return each->frames.contains(mistake->worst); });
        return {mistake->truth.action || tube == tubes.end() ? mistake->truth.action : (*tube)->id,
                {.frames = FrameRange::only(mistake->worst),
                 .person = mistake->truth.track,
                 .joint = joint != joints.end() ? std::optional(joint->id) : std::nullopt,
                 .spot = mistake->truth.exists() || mistake->area.isEmpty() ? std::nullopt
                                                                            : std::optional(mistake->area.center())}};
    }
    const Selection& selection = workspace.selection();
    Remark remark{.frames = FrameRange::only(workspace.frame()), .person = selection.person};
    if (const Track* track =
            picked.track && !selection.person ? layers.active()->predicted.find(*picked.track) : nullptr) {
        remark.spot = placeOf(*track, workspace.frame()).center();
    }
    return {selection.action, remark};
}

void askToDoubt(Workspace& workspace, const std::pair<std::optional<ActionId>, Remark>& place, QWidget* window)
{
    auto* dialog =
        new FormDialog(window, Tr::tr("The label is wrong"),
                       Tr::tr("Its sample goes first in the checkers' queue, with your words pinned to this frame."),
                       Tr::tr("Send to review"));
    auto* text = dialog->addField(Tr::tr("What is wrong"), new QLineEdit);
    text->setAccessibleName(Tr::tr("What is wrong"));
    text->setPlaceholderText(place.first || place.second.person ? Tr::tr("The label looks wrong")
                                                                : Tr::tr("A label seems to be missing"));
    dialog->ask([&workspace, place, text]() -> Result<> {
        Remark remark = place.second;
        remark.text = text->text().trimmed().isEmpty() ? text->placeholderText() : text->text().trimmed();
        ASSIGN_OR_RETURN(
            const ReviewItem item,
            workspace.write<ReviewItem>(Tr::tr("Sending it to review…"), Duration::Long,
                                        [&, clip = workspace.clip()->id](Project& project, const Progress&) {
                                            return doubtLabels(project, clip, place.first, remark);
                                        }));
        emit workspace.reviewRowsChanged();
        workspace.tell(filled(item.standing.hasFailed
                                  ? Tr::tr("“%1” has been returned already. Your words were added to it.")
                                  : Tr::tr("“%1” now waits in Review."),
                              titleOf(item.sample, workspace.schema())));
        return {};
    });
}

void askToRemove(Workspace& workspace, const QString& name, QWidget* window)
{
    auto* dialog = new FormDialog(window, Tr::tr("Remove the layer"),
                                  filled(Tr::tr("“%1” goes from all clips. The labels and the files that it came from "
                                                "stay. Undo cannot reach back past this."),
                                         name),
                                  Tr::tr("Remove"));
    dialog->warn();
    dialog->ask([&workspace, name] {
        return workspace.write(Tr::tr("Removing…"), Duration::Long,
                               [&](Project& project, const Progress&) { return project.removePredictions(name); });
    });
}

void linkLayer(Workspace& workspace, LayerSet& layers)
{
    const auto work = [clip = workspace.clip()->id, layer = ShownLayer(*layers.active())](Project& project,
                                                                                          const Progress&) {
        return addLinkedLayer(project, clip, layer.name, layer.leastConfidence);
    };
    if (const auto made = workspace.write<QString>(Tr::tr("Linking…"), Duration::Long, work);
        workspace.succeeded(made)) {
        layers.setShown(layers.active()->name, false);
        layers.activate(*made);
    }
}

void saveReport(Workspace& workspace, const Inspection& inspection, QWidget* window)
{
    if (inspection.results().empty() || !inspection.isCurrent()) {
        workspace.tell(inspection.isCurrent() ? Tr::tr("Nothing has been evaluated.") : Tr::tr("Still evaluating…"));
        return;
    }
    // Copies, since the evaluation goes on while the dialog is open.
    std::vector<std::vector<EvaluatedClip>> clips;
    std::vector<IllustratedLayer> layers;
    for (const LayerEvaluation& result : inspection.results()) {
        layers.push_back({result, clips.emplace_back(inspection.clipsOf(result.name).begin(),
                                                     inspection.clipsOf(result.name).end())});
    }
    const Schema schema = workspace.schema();
    const QString path = askWhereToSave(window, Tr::tr("Save the evaluation"),
                                        besideProject(workspace, "evaluation.html"), Tr::tr("Reports (*.html)"));
    const auto write = [&](Project&, const Progress& progress) {
        return writeEvaluationReport(layers, schema, {}, path, progress);
    };
    if (!path.isEmpty() && workspace.succeeded(workspace.read(Tr::tr("Writing the report…"), Duration::Long, write))) {
        workspace.tellWritten(path);
    }
}

} // namespace

void bindInspectCommands(Workspace& workspace, Commands& commands, LayerSet& layers, const Inspection& inspection,
                         const MistakeTour& tour, const LayerScene& scene, QWidget* window)
{
    const auto onLayer = [&](CommandId id, const std::function<void(const LayerSet::Entry&)>& act) {
        commands.bind(id, [&workspace, &layers, act] {
            layers.active() != nullptr ? act(*layers.active())
                                       : workspace.tell(Tr::tr("Add predictions first: drop their files here."));
        });
    };
    const auto accept = [&](CommandId id, const std::function<Result<Change>(const Proposals&)>& edit) {
        onLayer(id, [&workspace, &scene, id, edit](const LayerSet::Entry& layer) {
            if (id != CommandId::AcceptAll && !scene.picked().exists()) {
                workspace.tell(Tr::tr("Click a prediction first."));
            } else if (!workspace.player().video() || workspace.checkEditable()) {
                workspace.submit(edit({layer.predicted, workspace.schema(), layer.leastConfidence}));
            }
        });
    };
    accept(CommandId::AcceptShape, [&](const Proposals& offer) {
        const Subject& picked = scene.picked();
        return picked.track || picked.detection ? acceptShape(workspace.labels(), offer, picked, workspace.frame())
                                                : acceptWhole(workspace.labels(), offer, picked);
    });
    accept(CommandId::AcceptWhole,
           [&](const Proposals& offer) { return acceptWhole(workspace.labels(), offer, scene.picked()); });
    accept(CommandId::AcceptAll, [&](const Proposals& offer) {
        const auto work = [labels = workspace.labels(), predicted = offer.predicted, schema = offer.schema,
                           least = offer.leastConfidence](Project&, const Progress&) {
            return acceptAll(labels, {predicted, schema, least});
        };
        return workspace.read<Change>(Tr::tr("Comparing…"), Duration::Long, work);
    });
    onLayer(CommandId::LinkDetections, [&](const LayerSet::Entry&) { linkLayer(workspace, layers); });
    onLayer(CommandId::RemoveLayer,
            [&workspace, window](const LayerSet::Entry& layer) { askToRemove(workspace, layer.name, window); });
    commands.bind(CommandId::DoubtLabel, [&, window] {
        askToDoubt(workspace, doubtedPlace(workspace, tour, scene.picked(), layers), window);
    });
    commands.bind(CommandId::EvaluationReport, [&, window] { saveReport(workspace, inspection, window); });
    commands.bind(CommandId::Render, [&, window] { askToRender(workspace, layers, window); });
}

void askToRender(Workspace& workspace, const LayerSet& layers, QWidget* window)
{
    workspace.player().pause();
    ClipScene scene{workspace.schema(), workspace.labels(),
                    workspace.mode() == Mode::Inspect ? layers.shown(true) : std::vector<ShownLayer>(),
                    layers.colouring()};
    if (layers.arrangement() == Arrangement::Blinked && !scene.layers.empty()) {
        scene.layers.resize(1);
    }
    auto* dialog =
        new FormDialog(window, Tr::tr("Export as a video or pictures"),
                       scene.layers.empty() ? Tr::tr("With the labels drawn in.")
                                            : Tr::tr("With the labels and the layers that are shown drawn in."),
                       Tr::tr("Choose where…"));
    auto* range = dialog->addField(Tr::tr("Frames"), new QComboBox);
    auto* kind = dialog->addField(Tr::tr("As"), new QComboBox);
    range->setAccessibleName(Tr::tr("Frames"));
    kind->setAccessibleName(Tr::tr("As"));
    QList<FrameRange> ranges{FrameRange::everything(), FrameRange::only(workspace.frame())};
    range->addItems({Tr::tr("The whole clip"), filled(Tr::tr("Frame %1"), workspace.frame())});
    if (const auto marked = workspace.markedRange()) {
        ranges.prepend(*marked);
        range->insertItem(0, filled(Tr::tr("The marked %1"), framesText(*marked)));
        range->setCurrentIndex(0);
    }
    kind->addItems({Tr::tr("A video (MP4)"), Tr::tr("Pictures (PNG) in a folder")});
    dialog->ask([=, &workspace]() -> Result<> {
        const QString suggestion = besideProject(workspace, workspace.clip()->name + "-rendered.mp4");
        const QString path =
            kind->currentIndex() == 0
                ? askWhereToSave(dialog, Tr::tr("Save the video"), suggestion, Tr::tr("Videos (*.mp4)"))
                : askForFolder(dialog, Tr::tr("The folder for the pictures"), QFileInfo(suggestion).path());
        if (path.isEmpty()) {
            return {};
        }
        ASSIGN_OR_RETURN(
            const int count,
            workspace.read<int>(Tr::tr("Rendering…"), Duration::Long,
                                [&, video = workspace.player().video(),
                                 frames = ranges.at(range->currentIndex())](Project&, const Progress& progress) {
                                    return renderFrames(*video, scene, frames, path, progress);
                                }));
        workspace.tell(filled(Tr::tr("Wrote %1 to \"%2\"."), counted(count, Tr::tr("%1 frame"), Tr::tr("%1 frames")),
                              QFileInfo(path).fileName()));
        return {};
    });
}

} // namespace kinemark
