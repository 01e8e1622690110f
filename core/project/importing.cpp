#include "project/importing.h"
#include "project/rigging.h"
#include "views/timed_view.h"

#include "edit/import_edits.h"
#include "edit/schema_edits.h"
#include "model/lists.h"

#include <QFileInfo>

namespace kinemark {
namespace {

/// What `change` adds, given that it removes nothing.
Annotations additionsOf(const Change& change, const Annotations& after)
{
    Annotations added{.actions = change.actions.after, .detections = change.detections.after};
    for (const TrackChange& track : change.tracks) {
        const Track& whole = *after.find(track.id);
        added.tracks.append({track.id,
                             {},
                             track.boxes.isEmpty() ? Channel<Box>() : whole.boxes,
                             track.poses.isEmpty() ? Channel<Pose>() : whole.poses});
    }
    return added;
}

Annotations labelsAfter(const Annotations& before, const Arrival& arrival, bool adds, QStringList& notes)
{
    if (adds) {
        return withImported(before, arrival.labels, notes);
    }
    if (!before.isEmpty()) {
        notes.append(filled(Tr::tr("This replaces %1."), describe(countsOf(before))));
    }
    return replacedByImported(before, arrival.labels, arrival.speaksOfRegions);
}

void listClips(PreparedImport& prepared, const Catalog& catalog)
{
    auto known = byId(catalog.clips);
    std::set<ClipId> seen;
    std::array<QStringList, 2> added;
    for (PreparedImport::Part& part : prepared.parts) {
        part.isNew = !known.contains(part.clip.id);
        if (!seen.insert(part.clip.id).second || (!part.isNew && *known[part.clip.id] == part.clip)) {
            continue;
        }
        prepared.intake.clips.append(part.clip);
        part.isNew ? added.at(part.clip.hasVideo() ? 1 : 0).append(part.clip.name)
                   : void(prepared.intake.clipsBefore.emplace(part.clip.id, *known[part.clip.id]));
    }
    prepared.summary.counts.clips = std::ssize(seen);
    const std::array patterns{Tr::tr("New clips without a video: %1 (%2). Add their videos at any time."),
                              Tr::tr("New clips, with the videos found in the folder: %1 (%2).")};
    for (std::size_t kind = 0; kind < added.size(); ++kind) {
        if (!added.at(kind).isEmpty()) {
            prepared.summary.notes.append(filled(patterns.at(kind), added.at(kind).size(), listed(added.at(kind))));
        }
    }
}

/// A misspelt name would otherwise make a clip whose predictions all count as false.
Result<> leaveOutStrays(Arrivals& arrivals, const Catalog& catalog)
{
    const auto known = byId(catalog.clips);
    QStringList strays;
    std::erase_if(arrivals.all, [&](const Arrival& arrival) {
        const bool isStray = !known.contains(arrival.clip.id) && !arrival.clip.hasFootage();
        strays += isStray ? QStringList{arrival.clip.name} : QStringList();
        return isStray;
    });
    strays.removeDuplicates();
    if (strays.isEmpty()) {
        return {};
    }
    if (arrivals.all.empty()) {
        return fail(Tr::tr("The project has no clip named %1. Name each file of predictions after its clip: %2."),
                    listed(strays), listed(listOf(catalog.clips, &Clip::name)));
    }
    arrivals.notes.append(filled(Tr::tr("Predictions for clips that the project does not have were left out: %1 (%2)."),
                                 strays.size(), listed(strays)));
    return {};
}

/// Many such boxes mean a file for another video, or for another size of this one.
void noteBoxesOutside(const Arrival& arrival, QStringList& notes)
{
    qsizetype all = 0;
    qsizetype outside = 0;
    const auto count = [&](const Key<Box>& key) {
        ++all;
        outside += key.shape.isVisibleOutside(arrival.clip.size) ? 1 : 0;
    };
    for (const Track& track : arrival.labels.tracks) {
        std::ranges::for_each(track.boxes.keys(), count);
    }
    std::ranges::for_each(arrival.labels.detections, count, &Detection::key);
    if (arrival.clip.hasVideo() && outside > all / 20) {
        notes.append(
            filled(Tr::tr("Boxes wholly outside the picture of %1 x %2: %3 of %4. Is the file for this video?"),
                   arrival.clip.size.width(), arrival.clip.size.height(), outside, all));
    }
}

} // namespace

QString PreparedImport::headline() const
{
    if (parts.empty()) {
        return counted(intake.schema.classes.size() - intake.schemaBefore.classes.size(), Tr::tr("%1 new class"),
                       Tr::tr("%1 new classes"));
    }
    const Part& first = parts.front();
    const bool isOneClip = summary.counts.clips == 1;
    if (intake.isEmpty()) {
        return isOneClip ? filled(Tr::tr("Nothing new for the clip “%1”"), first.clip.name) : Tr::tr("Nothing new");
    }
    const QString labels =
        isOneClip ? filled(first.isNew ? Tr::tr("%1 for the new clip “%2”") : Tr::tr("%1 for the clip “%2”"),
                           describe(summary.counts), first.clip.name)
                  : describe(summary.counts);
    const bool isOneLayer = std::ranges::count(parts, first.layer, &Part::layer) == std::ssize(parts);
    return isOneLayer && !first.layer.isEmpty() ? filled(Tr::tr("%1, as the predictions “%2”"), labels, first.layer)
                                                : labels;
}

QString PreparedImport::receipt() const
{
    return filled(intake.isEmpty() && !parts.empty() ? Tr::tr("%1.") : Tr::tr("Imported %1."), headline());
}

Result<PreparedImport> prepareImport(Project& project, const ImportRequest& request, const Progress& progress)
{
    RETURN_IF_FAILED(project.user());
    auto arrivals = readArrivals(project, request, progress);
    const bool makesClips = request.predictions.isEmpty() || request.isByNameAlone || project.catalog().clips.isEmpty();
    const auto check = [&](Arrivals& read) -> Result<> {
        RETURN_IF_FAILED(checkSchema(read.schema));
        return makesClips ? Result<>() : leaveOutStrays(read, project.catalog());
    };
    if (const auto sound = arrivals.and_then(check); !sound) {
        return fail(Tr::tr("%1\nNothing was imported."), sound.error().message);
    }
    QStringList names =
        listOf(request.files, [](const QString& path) { return QFileInfo(QDir::cleanPath(path)).fileName(); });
    PreparedImport prepared{.intake = {.schema = arrivals->schema, .schemaBefore = project.catalog().schema},
                            .formats = arrivals->formats,
                            .summary = {.notes = arrivals->notes}};
    std::map<ClipId, QList<Action>> intervals;
    QStringList leftAlone;
    std::set<LayerId> stored;
    for (const Clip& clip : project.catalog().clips) {
        stored.insert_range(listOf(clip.layers(), &Layer::id));
    }
    for (const Arrival& arrival : arrivals->all) {
        const LayerId layer = *arrival.clip.layerNamed(arrival.layer);
        ASSIGN_OR_RETURN(const Annotations before, stored.contains(layer) ? project.annotations(layer) : Annotations());
        const bool adds =
            arrival.fileNames.isEmpty() || (request.mode != ImportMode::Replace && arrival.layer.isEmpty());
        const bool isLeft = request.mode == ImportMode::Fill && adds && !before.isEmpty() && !arrival.labels.isEmpty();
        leftAlone += isLeft ? QStringList{arrival.clip.name} : QStringList();
        const QString prefix = arrivals->all.size() > 1 ? arrival.clip.name + ": " : QString();
        QStringList notes;
        const Annotations after = labelsAfter(before, isLeft ? Arrival() : arrival, adds, notes);
        noteBoxesOutside(arrival, notes);
        for (const QString& note : std::as_const(notes)) {
            prepared.summary.notes.append(prefix + note);
        }
        const Change change = difference(before, after, {});
        const Counts counts = countsOf(adds ? additionsOf(change, after) : after);

        prepared.summary.counts += counts;
        prepared.summary.counts.poses += arrival.bodyCount;
        if (arrival.layer.isEmpty() && !change.actions.isEmpty()) {
            intervals[arrival.clip.id] = intervalsOf(after);
        }
        if (!change.isEmpty()) {
            prepared.intake.changes.push_back(
                {layer, filled(Tr::tr("Import %1 (%2)"), listed(arrival.fileNames), describe(counts)), before, after});
        }
        prepared.parts.push_back({arrival.clip, false, arrival.layer, arrival.labels, before});
    }
    if (!leftAlone.isEmpty()) {
        prepared.summary.notes.append(filled(Tr::tr("Clips that have labels already, and keep just those: %1 (%2)."),
                                             leftAlone.size(), listed(leftAlone)));
    }
    listClips(prepared, project.catalog());
    RETURN_IF_FAILED(rigUp(project, prepared.intake, intervals, prepared.summary.notes));
    prepared.intake.title = filled(Tr::tr("Import %1 (%2)"), listed(names, 3), describe(prepared.summary.counts));
    return prepared;
}

Result<TransferSummary> importFiles(Project& project, const ImportRequest& request, const Progress& progress)
{
    ASSIGN_OR_RETURN(PreparedImport prepared, prepareImport(project, request, progress));
    RETURN_IF_FAILED(project.take(std::move(prepared.intake)));
    return prepared.summary;
}

} // namespace kinemark
