#include "project/exporting.h"

#include "formats/losses.h"
#include "project/clips.h"
#include "project/cross_check.h"
#include "project/footage.h"
#include "project/output_file.h"
#include "project/relinking.h"

#include <QDir>
#include <deque>
#include <future>

namespace kinemark {
namespace {

/// How much of an export the cross-check has not passed.
struct Unaccepted {
    std::int64_t samples = 0;
    std::int64_t of = 0;
    std::int64_t unsubmittedClips = 0;

    QStringList notes(bool isLeftOut) const
    {
        QStringList parts;
        if (samples > 0) {
            parts.append(filled(Tr::tr("%1 of %2 samples"), samples, of));
        }
        if (unsubmittedClips > 0) {
            parts.append(counted(unsubmittedClips, Tr::tr("%1 clip that was never submitted"),
                                 Tr::tr("%1 clips that were never submitted")));
        }
        const QString pattern = isLeftOut ? Tr::tr("Left out, since the cross-check has not accepted them: %1. A tube "
                                                   "also needs its person accepted.")
                                          : Tr::tr("Not yet accepted by the cross-check: %1.");
        return parts.isEmpty() ? parts : QStringList{filled(pattern, parts.join(", "))};
    }
};

Result<Annotations> annotationsToExport(Project& project, const Clip& clip, const ExportRequest& request,
                                        Unaccepted& unaccepted)
{
    const auto layer = clip.layerNamed(request.predictions);
    if (!layer) {
        return fail(Tr::tr("The clip \"%1\" has no predictions named \"%2\"."), clip.name, request.predictions);
    }
    ASSIGN_OR_RETURN(Annotations annotations, project.annotations(*layer));
    ASSIGN_OR_RETURN(const auto events, reviewEventsOf(project, clip.id));
    if (!request.isAcceptedOnly && (events.empty() || !request.predictions.isEmpty())) {
        unaccepted.unsubmittedClips += request.predictions.isEmpty() && !annotations.isEmpty() ? 1 : 0;
        return annotations;
    }
    const Policy& policy = project.catalog().policy;
    const std::vector<ReviewItem> items = reviewItems(clip.id, samplesOf(clip, annotations, policy), events, policy);
    unaccepted.of += std::ssize(items);
    unaccepted.samples += std::ranges::count_if(
        items, [](const ReviewItem& item) { return item.standing.state != ReviewState::Accepted; });
    return request.isAcceptedOnly ? acceptedPart(annotations, items) : annotations;
}

Result<QList<FileClip>> layersToExport(Project& project, const Clip& clip, const ExportRequest& request,
                                       const Format& format, Unaccepted& unaccepted, const Progress& progress)
{
    project.unloadAllBut(clip);
    Footage footage(clip, [&](const Clip& own) { return openVideoOf(project, own); }, {progress.stop});
    ASSIGN_OR_RETURN(Annotations labels, annotationsToExport(project, clip, request, unaccepted));
    ASSIGN_OR_RETURN(FileClip written, footage.toWrite(std::move(labels), format.usesSeconds));
    QList<FileClip> layers{written};
    const bool takesAll =
        format.holds.testFlag(Content::Layers) && request.predictions.isEmpty() && !request.isAcceptedOnly;
    for (const Layer& layer : takesAll ? clip.predictions : QList<Layer>()) {
        written.layer = layer.name;
        ASSIGN_OR_RETURN(written.labels, project.annotations(layer.id));
        layers.append(written);
    }
    return layers;
}

/// Without the kinds of thing that `format` leaves out.
Counts heldBy(const Format& format, Counts counts)
{
    const auto ifHeld = [&](Content content, std::int64_t count) { return format.holds.testFlag(content) ? count : 0; };
    counts.tracks = format.holdsOnlyActors ? 0 : ifHeld(Content::Identities, counts.tracks);
    counts.boxes = ifHeld(Content::Boxes, format.holdsOnlyActors ? counts.detections : counts.boxes);
    counts.poses = ifHeld(Content::Poses, counts.poses);
    counts.tubes = ifHeld(Content::Tubes, counts.tubes);
    counts.intervals = ifHeld(Content::Intervals, counts.intervals);
    return counts;
}

Result<QStringList> pathsInFolder(const QStringList& names, const Format& format)
{
    QStringList paths;
    QHash<QString, QString> owners;
    for (const QString& name : names) {
        paths.append(
            filled(format.pathInFolder.isEmpty() ? "%1." + format.suffix : format.pathInFolder, plainFileName(name)));
        if (const QString other = std::exchange(owners[paths.last().toCaseFolded()], name); !other.isEmpty()) {
            return fail(
                Tr::tr("The clips \"%1\" and \"%2\" would be written to the same file. Export one of them by itself."),
                other, name);
        }
    }
    return paths;
}

Result<TransferSummary> writeFolder(const ClipSource& clips, const Format& format, const QString& path,
                                    const Progress& progress)
{
    ASSIGN_OR_RETURN(const QStringList paths, pathsInFolder(clips.names, format));
    OutputFolder folder(path);
    TransferSummary summary;
    DataSet outline{clips.schema};
    // A few clips are turned into text while the next is read.
    std::deque<std::pair<qsizetype, std::future<Result<Writing>>>> underWay;
    const auto finishAllBut = [&](std::size_t count) -> Result<> {
        for (; underWay.size() > count; underWay.pop_front()) {
            const qsizetype place = underWay.front().first;
            ASSIGN_OR_RETURN(const Writing writing, underWay.front().second.get());
            RETURN_IF_FAILED(folder.add(paths[place], writing.bytes));
            for (const QString& note : writing.notes) {
                summary.notes.append(filled("%1: %2", outline.clips.at(place).name, note));
            }
            progress.report(place + 1, paths.size());
        }
        return {};
    };
    for (qsizetype place = 0; place < paths.size(); ++place) {
        DataSet data{clips.schema};
        ASSIGN_OR_RETURN(data.clips, progress.isCancelled() ? fail(Tr::tr("Cancelled. Nothing was written."))
                                                            : clips.layersAt(place));
        FileClip& clip = data.clips.first();
        outline.clips.append({.name = clip.name,
                              .size = clip.size,
                              .framesPerSecond = clip.framesPerSecond,
                              .frameCount = clip.length(),
                              .tags = std::exchange(clip.tags, {})});
        summary.counts.addClip(clip.labels);
        underWay.emplace_back(place, std::async(std::launch::async, writeDataSet, std::cref(format), std::move(data)));
        RETURN_IF_FAILED(finishAllBut(std::clamp(std::thread::hardware_concurrency(), 1U, 4U)));
    }
    RETURN_IF_FAILED(finishAllBut(0));
    summary.notes += tagsLost(outline, format.holdsTag, format.title);
    for (const auto& [name, bytes] :
         format.folderFiles != nullptr ? format.folderFiles(outline) : std::map<QString, QByteArray>()) {
        // A sequence's own description says where its images are.
        const bool isPartOfVideo =
            name.endsWith(".ini") && ImageFolder::open(QFileInfo(QDir(path).filePath(name)).path());
        RETURN_IF_FAILED(isPartOfVideo ? Result<>() : folder.add(name, bytes));
    }
    return folder.commit().transform([&] { return TransferSummary{heldBy(format, summary.counts), summary.notes}; });
}

} // namespace

bool makesFolder(const Format& format, qsizetype clipCount)
{
    return !format.holdsManyClips && (clipCount > 1 || !format.pathInFolder.isEmpty());
}

Result<TransferSummary> writeClips(const ClipSource& clips, const Format& format, const QString& path,
                                   const Progress& progress)
{
    if (makesFolder(format, clips.names.size())) {
        return writeFolder(clips, format, path, progress);
    }
    RETURN_IF_FAILED(checkReplaceable(path));
    DataSet data{clips.schema};
    TransferSummary summary;
    for (qsizetype place = 0; place < clips.names.size(); ++place) {
        ASSIGN_OR_RETURN(const QList<FileClip> layers, progress.isCancelled()
                                                           ? fail(Tr::tr("Cancelled. Nothing was written."))
                                                           : clips.layersAt(place));
        data.clips += layers;
        summary.counts.addClip(layers.first().labels);
        progress.report(place, clips.names.size());
    }
    ASSIGN_OR_RETURN(const Writing writing, writeDataSet(format, data));
    summary.notes = writing.notes;
    return writeOutput(path, writing.bytes).transform([&] {
        return TransferSummary{heldBy(format, summary.counts), summary.notes};
    });
}

Result<TransferSummary> exportClips(Project& project, const ExportRequest& request, const Progress& progress)
{
    ASSIGN_OR_RETURN(const Format* format, formatNamed(request.format));
    QList<Clip> clips = request.clip ? QList{*project.catalog().find(*request.clip)} : project.catalog().clips;
    if (clips.isEmpty()) {
        return fail(Tr::tr("The project has no clips, so there is nothing to export. Add a video first."));
    }
    Unaccepted unaccepted;
    ClipSource source{project.catalog().schema, {}, [&](qsizetype place) {
                          return layersToExport(project, clips.at(place), request, *format, unaccepted, progress);
                      }};
    std::ranges::transform(clips, std::back_inserter(source.names), &Clip::name);
    ASSIGN_OR_RETURN(TransferSummary summary, writeClips(source, *format, request.path, progress));
    summary.notes += unaccepted.notes(request.isAcceptedOnly);
    return summary;
}

} // namespace kinemark
