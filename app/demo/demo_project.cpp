#include "demo/demo_project.h"
#include "demo/flawed_models.h"
#include "demo/room_recording.h"

#include "demo/stage.h"
#include "formats/presets.h"
#include "project/clips.h"
#include "project/cross_check.h"
#include "project/output_file.h"
#include "video/video_writer.h"

#include <QDir>

namespace kinemark::demo {
namespace {

ClassId classNamed(const Schema& schema, const QString& name)
{
    return std::ranges::find(schema.classes, name, &ActionClass::name)->id;
}

void addKeys(Track& track, std::size_t actor, Frame frame, const std::vector<Body>& bodies)
{
    const QRectF picture({}, pictureSize);
    const QRectF bounds = Stage::boundsOf(bodies[actor]);
    if (!picture.contains(bounds.center())) {
        return;
    }
    Pose pose;
    for (const QPointF joint : bodies[actor].joints) {
        const bool isHidden = !picture.contains(joint) || Stage::isCovered(joint, actor, bodies);
        pose.joints.append(
            {tidied(joint.x()), tidied(joint.y()), isHidden ? Visibility::Invisible : Visibility::Visible});
    }
    if (!track.boxes.isEmpty() && track.boxes.span().end != frame) {
        Key<Box> last = track.boxes.keys().last();
        last.next = Link::Gap;
        track.boxes.put(last);
    }
    constexpr int fewestSeenJoints = 3;
    const bool isVisible =
        std::ranges::count(pose.joints, Visibility::Visible, &Keypoint::visibility) >= fewestSeenJoints;
    track.boxes.put({.frame = frame, .shape = tidied(Box::around(bounds, isVisible)), .origin = Origin::Imported});
    track.poses.put({.frame = frame, .shape = pose, .origin = Origin::Imported});
}

void addTubes(Annotations& labels, const Schema& schema, const Track& track, const Actor& actor)
{
    for (auto part = actor.parts.begin(); part != actor.parts.end(); ++part) {
        const FrameRange frames{part->first, part + 1 == actor.parts.end() ? allFrames.end : (part + 1)->first};
        for (const FrameRange run : track.boxes.runs(frames)) {
            labels.actions.append({ActionId::random(), classNamed(schema, part->action), run, track.id});
        }
        if (part->gait == Gait::Fall) {
            constexpr int fallLength = 24;
            labels.actions.append(
                {ActionId::random(), classNamed(schema, part->action), {frames.first, frames.first + fallLength}});
        }
    }
}

/// Examples of what a schema can hold. They are not HiEve's own definitions.
Schema withDemoDetails(Schema schema)
{
    const std::map<QString, QString> definitions{
        {"walking-alone", Tr::tr("From the first frame on which a foot lifts, until both feet rest.")},
        {"walking-together", Tr::tr("While two or more walk side by side at one pace.")},
        {"running-alone", Tr::tr("From the first stride with both feet off the ground, until the last.")},
        {"standing-alone", Tr::tr("From when both feet rest, until one lifts again.")},
        {"fall-over", Tr::tr("From when the body starts to tip, until it is upright again.")}};
    for (ActionClass& entry : schema.classes) {
        entry.definition = definitions.contains(entry.name) ? definitions.at(entry.name) : QString();
    }
    schema.attributes = {{AttributeId::random(),
                          Tr::tr("facing"),
                          AttributeOwner::PersonByFrame,
                          AttributeKind::Choice,
                          {{ChoiceId::random(), Tr::tr("left")}, {ChoiceId::random(), Tr::tr("right")}}},
                         {AttributeId::random(), Tr::tr("note")}};
    return schema;
}

Result<> fillProject(Project& project, const QString& path, const QString& video)
{
    QStringList notes;
    ASSIGN_OR_RETURN(const QList<Clip> clips, addVideos(project, {video}, notes));
    RETURN_IF_FAILED(project.saveAs(path));
    RETURN_IF_FAILED(project.changeSchema(Schema(project.catalog().schema), withDemoDetails(project.catalog().schema)));
    // The generator has a group of its own, so that both of the others can score its work.
    const QString generator = Tr::tr("Demo generator");
    RETURN_IF_FAILED(project.addUser(generator, Tr::tr("Demo"), false));
    RETURN_IF_FAILED(project.addUser(Tr::tr("Demo checker"), "B", false));
    project.switchUser(generator);

    Annotations labels = trueLabels(project.catalog().schema);
    Clip clip = project.catalog().clips.first();
    for (const auto& [name, flaws] :
         {std::pair("model-a", Flaws{1, 0.012, 4, 25, 8, 1}), std::pair("model-b", Flaws{2, 0.028, 2, 9, 3, 3})}) {
        clip.predictions.append({LayerId::random(), name});
        RETURN_IF_FAILED(project.putClips({clip}));
        RETURN_IF_FAILED(
            project.submit(clip.predictions.last().id, difference({}, flawed(labels, project.catalog().schema, flaws),
                                                                  Tr::tr("Generate the demo's predictions"))));
    }
    const TrackId leftOut = labels.tracksByNumber().back()->id;
    labels.tracks.removeIf([&](const Track& track) { return track.id == leftOut; });
    labels.actions.removeIf([&](const Action& action) { return action.actor == leftOut; });
    RETURN_IF_FAILED(
        project.submit(clips.first().labels, difference({}, labels, Tr::tr("Generate the demo's labels"))));
    RETURN_IF_FAILED(submitForReview(project, clips.first().id));
    return {};
}

} // namespace

Result<> writeClip(const QString& path, const Progress& progress)
{
    const Stage stage;
    return writeVideo(
        path, {pictureSize, framesPerSecond, allFrames.length()}, [&](Frame frame) { return stage.draw(frame); },
        progress);
}

Annotations trueLabels(const Schema& schema)
{
    Annotations labels;
    for (std::size_t actor = 0; actor < cast().size(); ++actor) {
        labels.tracks.append({.id = TrackId::random(), .header = {labels.unusedNumber(), schema.labels.first().id}});
    }
    for (Frame frame; frame < allFrames.end; ++frame) {
        std::vector<Body> bodies;
        std::ranges::transform(cast(), std::back_inserter(bodies),
                               [&](const Actor& actor) { return bodyAt(actor, frame); });
        for (qsizetype actor = 0; actor < labels.tracks.size(); ++actor) {
            addKeys(labels.tracks[actor], actor, frame, bodies);
        }
    }
    for (qsizetype actor = 0; actor < labels.tracks.size(); ++actor) {
        addTubes(labels, schema, labels.tracks.at(actor), cast()[actor]);
    }
    sortRows(labels.tracks);
    sortRows(labels.actions);
    return labels;
}

Result<QString> ensureProject(const QString& folder, const QString& userName, const Progress& progress)
{
    QString path = QDir(folder).filePath("demo" + projectSuffix);
    if (QFileInfo::exists(path)) {
        return path;
    }
    const QString video = QDir(folder).filePath("synthetic-square.mp4");
    RETURN_IF_FAILED(makeOutputFolder(folder));
    const QString room = QDir(folder).filePath("room");
    RETURN_IF_FAILED(writeClip(video, {progress.stop, [&](double share) { progress.report(0.6 * share); }}));
    RETURN_IF_FAILED(writeRoom(room, progress));
    // Under another name until it is whole, so that an interrupted start is simply made again.
    const QString unfinished = path + ".new";
    QFile::remove(unfinished);
    ASSIGN_OR_RETURN(auto project,
                     Project::draft(defaultPreset, userName,
                                    Tr::tr("Synthetic demo: Kinemark drew these clips, their labels and two models' "
                                           "predictions. On the square, the "
                                           "person in red is left for you to label; the room has two cameras.")));
    RETURN_IF_FAILED(fillProject(*project, unfinished, video));
    RETURN_IF_FAILED(addRoom(*project, room));
    project.reset();
    if (QFile file(unfinished); !file.rename(path)) {
        return fail(Tr::tr("The project \"%1\" cannot be made: %2."), path, file.errorString());
    }
    return path;
}

} // namespace kinemark::demo
