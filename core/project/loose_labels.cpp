#include "project/loose_labels.h"

#include "formats/presets.h"
#include "project/footage.h"
#include "project/label_search.h"
#include "project/opening.h"

namespace kinemark {

Result<LooseLabels> readLooseLabels(const LooseRequest& request, const Progress& progress)
{
    const auto project = Project::scratch();
    ImportRequest import{.files = request.paths, .format = request.format, .takesFootage = false};
    if (!request.video.isEmpty()) {
        QStringList none;
        ASSIGN_OR_RETURN(const QList<Clip> added, addVideos(*project, {request.video}, none));
        import.clip = added.first().id;
    }
    ASSIGN_OR_RETURN(Arrivals arrivals, readArrivals(*project, import, progress));
    LooseLabels loose{{arrivals.schema, {}, arrivals.notes}, arrivals.formats.back()};
    for (Arrival& arrival : arrivals.all) {
        Footage footage(arrival.clip, [](const Clip& clip) { return Video::open(clip.videoPath); }, progress);
        ASSIGN_OR_RETURN(FileClip clip,
                         footage.toWrite(std::move(arrival.labels), request.needsClock || loose.format->usesSeconds));
        clip.layer = arrival.layer;
        clip.firstFrame = arrival.firstFrame;
        clip.reversed = arrival.reversed;
        loose.data.clips.append(std::move(clip));
    }
    return loose;
}

Result<TransferSummary> writeLooseLabels(const DataSet& data, const Format& format, const QString& path)
{
    ClipSource source{data.schema};
    QHash<QString, QList<FileClip>> layers;
    QStringList leftOut;
    for (const FileClip& clip : data.clips) {
        if (clip.layer.isEmpty() || format.holds.testFlag(Content::Layers)) {
            source.names.append(layers.contains(clip.name) ? QStringList() : QStringList{clip.name});
            layers[clip.name].append(clip);
        } else {
            leftOut.append(clip.layer);
        }
    }
    if (source.names.isEmpty() && !format.holds.testFlag(Content::Layers)) {
        return fail(Tr::tr("There are no clips' labels to write."));
    }
    const auto hasSkeletons = [](const FileClip& clip) { return !clip.streams.isEmpty(); };
    const QString noSkeletons = Tr::tr("No format that Kinemark writes holds 3-D skeletons.");
    if (std::ranges::any_of(data.clips, hasSkeletons) &&
        std::ranges::all_of(data.clips, [](const FileClip& clip) { return clip.labels.isEmpty(); })) {
        return fail(noSkeletons);
    }
    source.layersAt = [&](qsizetype place) { return layers.value(source.names[place]); };
    ASSIGN_OR_RETURN(TransferSummary summary, writeClips(source, format, path));
    summary.notes += std::ranges::any_of(data.clips, hasSkeletons) ? QStringList{noSkeletons} : QStringList();
    leftOut.removeDuplicates();
    if (!leftOut.isEmpty()) {
        summary.notes.append(filled(Tr::tr("%1 holds no layers of predictions, so these were left out: %2."),
                                    format.title, listed(leftOut)));
    }
    return summary;
}

Result<QString> presetFor(const QString& path)
{
    // Past the likes of a README.
    constexpr qsizetype mostTried = 10;
    ASSIGN_OR_RETURN(const FoundFiles found, findLabelFiles({path}));
    for (const LabelFile& file : found.labels.mid(0, mostTried)) {
        if (const auto format = loadSource(file.path).and_then([](const Source& source) { return formatOf(source); });
            format && (*format)->holds != Contents()) {
            return (*format)->preset.isEmpty() ? QString(defaultPreset) : (*format)->preset;
        }
    }
    return defaultPreset;
}

Result<Opening> openProjectForLabels(const QString& path, const QString& userName)
{
    const QFileInfo place(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    const QString beside = place.dir().filePath(stemOf(place) + projectSuffix);
    if (QFileInfo::exists(beside)) {
        return openProjectOrVideo(beside, userName);
    }
    ASSIGN_OR_RETURN(const QString preset, presetFor(path));
    ASSIGN_OR_RETURN(auto project, Project::draft(preset, userName));
    return Opening{.project = std::move(project), .intendedPath = beside};
}

} // namespace kinemark
