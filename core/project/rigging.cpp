#include "project/rigging.h"
#include "project/clip_names.h"
#include "project/clips.h"
#include "project/recordings.h"
#include "project/streams.h"
#include "views/label_alignment.h"

namespace kinemark {
namespace {

std::map<ClipId, qsizetype> placesIn(const QList<Clip>& clips)
{
    std::map<ClipId, qsizetype> places;
    for (const Clip& clip : clips) {
        places.emplace(clip.id, std::ssize(places));
    }
    return places;
}

void groupNewcomers(QList<Clip>& clips, const std::set<ClipId>& newcomers, QStringList& notes)
{
    const auto places = placesIn(clips);
    const QList<Clip> grouped = groupedByName(clips, Naming::Certain, &newcomers);
    for (const Clip& clip : grouped) {
        clips[places.at(clip.id)] = clip;
    }
    if (const QStringList names = recordingsOf(grouped).keys(); !names.isEmpty()) {
        notes.append(
            filled(Tr::tr("Recordings, grouped by the names of their views: %1 (%2)."), names.size(), listed(names)));
    }
}

Result<Recording> recordingAfter(Project& project, const QList<Clip>& clips,
                                 const std::map<ClipId, QList<Action>>& intervals)
{
    ASSIGN_OR_RETURN(auto views,
                     project.read<Recording>([&](Store::Session& session) { return readRecording(session, clips); }));
    views.resize(clips.size());
    for (qsizetype place = 0; place < clips.size(); ++place) {
        const auto brought = intervals.find(clips[place].id);
        views[place] = {clips[place], brought != intervals.end() ? brought->second : views[place].intervals};
    }
    return withExactClocks(std::move(views));
}

} // namespace

QList<FoundStream> takeStreamsFrom(QStringList& paths, const QList<Clip>& clips)
{
    const auto nameOf = [](const QString& path) {
        const QFileInfo file = placeOf(path);
        const auto named = streamNamedIn({file.dir().dirName(), stemOf(file)});
        return named && isViewName(named->clip) ? named : std::nullopt;
    };
    QSet<QString> views;
    std::ranges::for_each(clips, [&](const Clip& clip) { views.insert(clip.name); });
    for (const QString& path : std::as_const(paths)) {
        views.insert(nameOf(path) ? QString() : stemOf(placeOf(path)));
    }
    QList<FoundStream> streams;
    paths.removeIf([&](const QString& path) {
        const auto named = nameOf(path);
        const bool isStream = named && views.contains(named->clip);
        if (isStream) {
            streams.append({*named, path});
        }
        return isStream;
    });
    return streams;
}

Result<> rigUp(QList<Clip>& clips, const QList<Clip>& newcomers, const QList<FoundStream>& streams, QStringList& notes)
{
    const ClipNames names(clips);
    for (const FoundStream& found : streams) {
        if (const auto place = names.exactly(found.name.clip);
            place && clips[*place].videoPath != placeOf(found.path).filePath()) {
            RETURN_IF_FAILED(putStreamAt(clips[*place], found.path, found.name.kind));
            notes.append(filled(Tr::tr("\"%1\" is now the %2 stream of the clip \"%3\"."), found.path,
                                titleOf(found.name.kind), found.name.clip));
            notes += shortfallsOf(clips[*place]);
        }
    }
    notes.removeDuplicates();
    std::set<ClipId> ids;
    std::ranges::for_each(newcomers, [&](const Clip& clip) { ids.insert(clip.id); });
    groupNewcomers(clips, ids, notes);
    return {};
}

Result<> rigUp(Project& project, Intake& intake, const std::map<ClipId, QList<Action>>& intervals, QStringList& notes)
{
    const QList<Clip> before = project.catalog().clips;
    QList<Clip> clips = before;
    std::set<ClipId> newcomers;
    auto places = placesIn(clips);
    for (const Clip& clip : std::as_const(intake.clips)) {
        const auto [entry, isNew] = places.try_emplace(clip.id, clips.size());
        isNew ? clips.append(clip) : clips.replace(entry->second, clip);
        if (isNew) {
            newcomers.insert(clip.id);
        }
    }
    groupNewcomers(clips, newcomers, notes);
    int estimated = 0;
    for (const QList<Clip>& recording : recordingsOf(clips)) {
        if (std::ranges::any_of(recording, [&](const Clip& clip) { return intervals.contains(clip.id); }) &&
            std::ranges::any_of(recording, [](const Clip& clip) { return !clip.view.alignment; })) {
            ASSIGN_OR_RETURN(Recording views, recordingAfter(project, recording, intervals));
            estimated += alignTheRestByLabels(views);
            std::ranges::for_each(views, [&](const TimedView& view) { clips[places.at(view.clip.id)] = view.clip; });
        }
    }
    if (estimated > 0) {
        notes.append(filled(Tr::tr("Views whose offset was estimated from their labels: %1."), estimated));
    }
    intake.clips.clear();
    for (qsizetype place = 0; place < clips.size(); ++place) {
        if (place >= before.size() || before[place] != clips.at(place)) {
            intake.clips.append(clips.at(place));
        }
        if (place < before.size() && before[place] != clips.at(place)) {
            intake.clipsBefore.emplace(before[place].id, before[place]);
        }
    }
    return {};
}

} // namespace kinemark
