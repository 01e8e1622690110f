#include "project/recordings.h"
#include "model/lists.h"
#include "project/footage.h"
#include "views/view_names.h"

namespace kinemark {
namespace {

void moveTo(Clip& clip, const QString& recording)
{
    if (std::exchange(clip.view.recording, recording) != recording) {
        clip.view.alignment.reset();
    }
    // Found out once, so that no check has to read the video.
    if (!recording.isEmpty() && clip.hasVideo() && !clip.hasSteadyRate) {
        const auto isSteady =
            Video::open(clip.videoPath).and_then([](const auto& video) { return video->hasSteadyRate(); });
        clip.hasSteadyRate = isSteady ? std::optional(*isSteady) : std::nullopt;
    }
}

/// `clips` are all the project's, as they are to be.
Result<> saveGrouping(Project& project, QList<Clip> clips, const QString& name)
{
    const QMap<QString, QList<Clip>> recordings = recordingsOf(clips);
    if (const qsizetype count = recordings.value(name).size(); count == 1 || count > mostViews) {
        return fail(Tr::tr("A recording has 2 to %1 views, and \"%2\" would have %3."), mostViews, name, count);
    }
    for (Clip& clip : clips) {
        if (recordings.value(clip.view.recording).size() == 1) {
            moveTo(clip, {});
        }
    }
    return project.take(intakeOf(project.catalog(),
                                 recordings.contains(name) ? filled(Tr::tr("Group the views of %1"), name)
                                                           : Tr::tr("Take clips out of their recording"),
                                 clips));
}

} // namespace

Intake intakeOf(const Catalog& catalog, const QString& title, const QList<Clip>& changed)
{
    const auto known = byId(catalog.clips);
    Intake intake{.title = title, .schema = catalog.schema, .schemaBefore = catalog.schema};
    for (const Clip& clip : changed) {
        if (const Clip& before = *known.at(clip.id); before != clip) {
            intake.clips.append(clip);
            intake.clipsBefore.emplace(clip.id, before);
        }
    }
    return intake;
}

Result<> groupClips(Project& project, const QString& name, const QList<ClipId>& clips)
{
    QList<Clip> all = project.catalog().clips;
    for (Clip& clip : all) {
        if (clips.contains(clip.id)) {
            moveTo(clip, name.simplified());
        }
    }
    return saveGrouping(project, all, name.simplified());
}

Result<> regroupClips(Project& project, const QString& oldName, const QString& name, const QList<ClipId>& clips)
{
    const QString newName = clips.size() > 1 ? name.simplified() : QString();
    QList<Clip> all = project.catalog().clips;
    if (newName.isEmpty() && clips.size() > 1) {
        return fail(Tr::tr("A recording needs a name."));
    }
    if (newName != oldName && recordingsOf(all).contains(newName)) {
        return fail(Tr::tr("There is a recording \"%1\" already. Choose another name."), newName);
    }
    for (Clip& clip : all) {
        const bool wasIn = !oldName.isEmpty() && clip.view.recording == oldName;
        if (wasIn && !newName.isEmpty() && clips.contains(clip.id)) {
            clip.view.recording = newName;
        } else if (wasIn || clips.contains(clip.id)) {
            moveTo(clip, wasIn ? QString() : newName);
        }
    }
    return saveGrouping(project, all, newName);
}

Result<qsizetype> groupClipsByName(Project& project)
{
    QList<Clip> grouped = groupedByName(project.catalog().clips, Naming::Likely);
    for (Clip& clip : grouped) {
        moveTo(clip, QString(clip.view.recording));
    }
    RETURN_IF_FAILED(project.take(intakeOf(project.catalog(), Tr::tr("Group clips by name"), grouped)));
    return recordingsOf(grouped).size();
}

Recording readRecording(Store::Session& session, const QList<Clip>& clips)
{
    Recording views;
    for (const Clip& clip : clips) {
        views.push_back({clip, session.intervals(clip.labels)});
    }
    return views;
}

Recording withExactClocks(Recording views, const Progress& progress)
{
    for (TimedView& view : views) {
        const bool isUnsteady = view.clip.hasVideo() && !view.clip.hasSteadyRate.value_or(true);
        if (auto times =
                isUnsteady ? Video::packetTimesOf(view.clip.videoPath, view.clip.fingerprint) : std::vector<double>();
            times.size() > 1) {
            view.clock = Clock::ofTimes(std::move(times));
            continue;
        }
        Footage footage(view.clip, [](const Clip& clip) { return Video::open(clip.videoPath); }, progress);
        view.clock = footage.clock().value_or(view.clock);
    }
    return views;
}

Result<Recording> recordingOf(Project& project, const Clip& clip, const Progress& progress)
{
    if (clip.view.recording.isEmpty()) {
        return fail(Tr::tr("The clip \"%1\" is in no recording. Group it with its other views first."), clip.name);
    }
    ASSIGN_OR_RETURN(auto views, project.read<Recording>([&](Store::Session& session) {
        return readRecording(session, viewsOf(clip.view.recording, project.catalog().clips));
    }));
    views = withExactClocks(std::move(views), progress);
    return progress.isCancelled() ? fail(Tr::tr("Cancelled.")) : Result<Recording>(views);
}

Result<> saveAlignments(Project& project, const Recording& views)
{
    QList<Clip> clips;
    QStringList parts;
    const TimedView& reference = views[referencePlace(views)];
    for (const TimedView& view : views) {
        const Clip* stored = project.catalog().find(view.clip.id);
        if (stored == nullptr || stored->view.recording != view.clip.view.recording) {
            return fail(Tr::tr("The recording has changed meanwhile, so nothing was changed. Do it again."));
        }
        clips.emplaceBack(*stored).view.alignment = view.clip.view.alignment;
        if (&view != &reference && clips.last() != *stored) {
            parts.append(filled("%1 %2", view.clip.name, describe(offsetOf(view, reference))));
        }
    }
    return project.take(intakeOf(project.catalog(),
                                 filled(Tr::tr("Align %1"), parts.isEmpty() ? reference.clip.name : parts.join("; ")),
                                 clips));
}

} // namespace kinemark
