#include "project/transfer.h"

#include "edit/import_edits.h"
#include "formats/format.h"
#include "project/clips.h"
#include "project/cross_check.h"
#include "project/output_file.h"

#include <QDir>

namespace kinemark {
namespace {

/// Data sets name either the file after its clip, or a folder above it: MOT17-02/gt/gt.txt.
Result<Clip> clipOfFile(const Catalog& catalog, const ImportRequest& request, const QString& path)
{
    if (const Clip* chosen = request.clip ? catalog.find(*request.clip) : nullptr) {
        return *chosen;
    }
    if (catalog.clips.size() == 1) {
        return catalog.clips.first();
    }
    if (catalog.clips.isEmpty()) {
        return fail(Tr::tr("The project has no clip for \"%1\". Add its video first."), path);
    }
    const QFileInfo file(path);
    const QString folder = file.dir().canonicalPath();
    for (const QString& name :
         {file.completeBaseName(), QFileInfo(folder).fileName(), QFileInfo(folder).dir().dirName()}) {
        if (auto clip = catalog.clipNamed(name)) {
            return clip;
        }
    }
    const auto isBeside = [&](const Clip& clip) { return QFileInfo(clip.videoPath).path() == folder; };
    if (std::ranges::count_if(catalog.clips, isBeside) == 1) {
        return *std::ranges::find_if(catalog.clips, isBeside);
    }
    return fail(
        Tr::tr("It is not clear which clip \"%1\" belongs to. Name the clip with --clip, or name the file after it."),
        path);
}

Result<Reading> readFor(Project& project, Clip& clip, const QString& path, const QString& formatId,
                        const Progress& progress)
{
    ASSIGN_OR_RETURN(const Source source, loadSource(path));
    ASSIGN_OR_RETURN(const Format* format, formatOf(source, formatId));
    const QString videoName = QFileInfo(clip.videoPath).fileName();
    auto reading = format->read(source, {videoName, clip.frameCount});
    if (reading || clip.isCounted || !format->read(source, {})) {
        return reading;
    }
    // The file is only longer than an estimate says that the video is. Count before refusing it.
    ASSIGN_OR_RETURN(const auto video, openVideoOf(project, clip));
    RETURN_IF_FAILED(video->verify(progress));
    clip = *project.catalog().find(clip.id);
    clip.frameCount = video->frames().length();
    clip.isCounted = true;
    return format->read(source, {videoName, clip.frameCount});
}

/// The files of an import that go to one clip.
struct Arrival {
    Clip clip;
    Annotations incoming;
    QStringList fileNames;
};

Result<std::vector<Arrival>> readArrivals(Project& project, const ImportRequest& request, QStringList& notes,
                                          const Progress& progress)
{
    std::vector<Arrival> arrivals;
    for (const QString& path : request.files) {
        ASSIGN_OR_RETURN(const Clip clip, clipOfFile(project.catalog(), request, path));
        auto arrival = std::ranges::find(arrivals, clip.id, [](const Arrival& other) { return other.clip.id; });
        if (arrival == arrivals.end()) {
            arrival = arrivals.insert(arrival, {.clip = clip});
        }
        ASSIGN_OR_RETURN(Reading reading, readFor(project, arrival->clip, path, request.format, progress));
        for (Track& track : reading.annotations.tracks) {
            track.header.label = project.catalog().schema.labels.first().id;
        }
        arrival->incoming = withImported(arrival->incoming, reading.annotations, reading.notes);
        arrival->fileNames.append(QFileInfo(path).fileName());
        for (const QString& note : std::as_const(reading.notes)) {
            notes.append(filled("%1: %2", path, note));
        }
    }
    return arrivals;
}

std::optional<LayerId> layerNamed(const Clip& clip, const QString& predictions)
{
    if (predictions.isEmpty()) {
        return clip.labels;
    }
    const auto layer = std::ranges::find(clip.predictions, predictions, &Layer::name);
    return layer == clip.predictions.end() ? std::nullopt : std::optional(layer->id);
}

Result<Annotations> annotationsToExport(Project& project, const Clip& clip, const ExportRequest& request)
{
    const auto layer = layerNamed(clip, request.predictions);
    if (!layer) {
        return fail(Tr::tr("The clip \"%1\" has no predictions named \"%2\"."), clip.name, request.predictions);
    }
    project.unloadAllBut(clip);
    ASSIGN_OR_RETURN(const Annotations annotations, project.annotations(*layer));
    if (!request.isAcceptedOnly) {
        return annotations;
    }
    ASSIGN_OR_RETURN(const auto events, reviewEventsOf(project, clip.id));
    const Policy& policy = project.catalog().policy;
    return acceptedPart(annotations, reviewItems(samplesOf(clip, annotations, policy), events, policy));
}

} // namespace

Result<PreparedImport> prepareImport(Project& project, const ImportRequest& request, const Progress& progress)
{
    RETURN_IF_FAILED(project.user());
    PreparedImport prepared;
    auto arrivals = readArrivals(project, request, prepared.summary.notes, progress);
    if (!arrivals) {
        return fail(Tr::tr("%1\nNothing was imported."), arrivals.error().message);
    }
    for (Arrival& arrival : *arrivals) {
        const LayerId layer = layerNamed(arrival.clip, request.predictions).value_or(LayerId::random());
        if (!layerNamed(arrival.clip, request.predictions)) {
            arrival.clip.predictions.append({layer, request.predictions});
        }
        ASSIGN_OR_RETURN(const Annotations before, project.annotations(layer));
        const bool adds = request.mode == ImportMode::Add && request.predictions.isEmpty();
        const Annotations after = adds ? withImported(before, arrival.incoming, prepared.summary.notes)
                                       : replacedByImported(before, arrival.incoming);
        const Annotations taken = adds ? applied({}, difference(before, after, {})) : after;
        const QString title = filled(Tr::tr("Import %1 (%2)"), arrival.fileNames.join(", "), describe(countsOf(taken)));
        prepared.changes.push_back({layer, difference(before, after, title)});
        prepared.clips.append(arrival.clip);
        prepared.summary.counts.addClip(taken);
    }
    return prepared;
}

Result<TransferSummary> importFiles(Project& project, const ImportRequest& request, const Progress& progress)
{
    ASSIGN_OR_RETURN(const PreparedImport prepared, prepareImport(project, request, progress));
    RETURN_IF_FAILED(project.submit(prepared.changes, prepared.clips));
    return prepared.summary;
}

Result<TransferSummary> exportClips(Project& project, const ExportRequest& request)
{
    ASSIGN_OR_RETURN(const Format* format, formatNamed(request.format));
    const QList<Clip> clips = request.clip ? QList{*project.catalog().find(*request.clip)} : project.catalog().clips;
    if (clips.isEmpty()) {
        return fail(Tr::tr("The project has no clips, so there is nothing to export. Add a video first."));
    }
    const auto pathOf = [&](const Clip& clip) {
        // A clip's name comes from the project file, and must not lead out of the folder.
        const QString name = QString(clip.name).replace(u'/', u'_').replace(u'\\', u'_');
        return clips.size() == 1 ? request.path : QDir(request.path).filePath(name + u'.' + format->suffix);
    };
    for (const Clip& clip : clips) {
        RETURN_IF_FAILED(checkReplaceable(pathOf(clip)));
    }
    if (clips.size() > 1) {
        RETURN_IF_FAILED(makeOutputFolder(request.path));
    }
    TransferSummary summary;
    for (const Clip& clip : clips) {
        ASSIGN_OR_RETURN(const Annotations annotations, annotationsToExport(project, clip, request));
        const Writing writing = format->write(annotations, {});
        RETURN_IF_FAILED(writeOutput(pathOf(clip), writing.bytes));
        summary.counts.addClip(annotations);
        for (const QString& note : writing.notes) {
            summary.notes.append(clips.size() == 1 ? note : filled("%1: %2", clip.name, note));
        }
    }
    return summary;
}

QString describe(const Counts& counts)
{
    return filled("%1, %2", counted(counts.tracks, Tr::tr("%1 person"), Tr::tr("%1 people")),
                  counted(counts.boxes, Tr::tr("%1 box"), Tr::tr("%1 boxes")));
}

} // namespace kinemark
