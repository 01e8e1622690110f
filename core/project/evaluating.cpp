#include "project/evaluating.h"
#include "assist/linking.h"
#include "model/lists.h"
#include "project/arrivals.h"
#include "project/clips.h"
#include "project/opening.h"

namespace kinemark {
namespace {

const QString looseLayer = QStringLiteral("predictions");

/// A draft that holds the labels, so that predictions find their clips, classes and images as in any import.
Result<std::unique_ptr<Project>> projectOfFiles(const EvaluationFiles& files, EvaluationInput& input,
                                                const Progress& progress)
{
    const auto empty = Project::scratch();
    ImportRequest request{.files = {files.truth}, .format = files.truthFormat};
    if (!files.video.isEmpty()) {
        ASSIGN_OR_RETURN(const QList<Clip> added, addVideos(*empty, {files.video}, input.notes));
        request.clip = added.first().id;
    }
    ASSIGN_OR_RETURN(Arrivals arrivals, readArrivals(*empty, request, progress));
    std::vector<std::pair<Clip, Annotations>> clips;
    for (Arrival& arrival : arrivals.all) {
        if (arrival.layer.isEmpty()) {
            arrival.clip.predictions.clear();
            clips.emplace_back(arrival.clip, std::move(arrival.labels));
        }
    }
    input.notes += arrivals.notes;
    input.isHieve = arrivals.formats.back()->id.startsWith("hieve");
    return Project::scratch(arrivals.schema, clips);
}

/// Takes the clips' predictions out of files. Says whether any of them counts from 0 where its labels count from 1.
Result<bool> addPredictions(Project& project, const EvaluationFiles& files, EvaluationInput& input,
                            const Progress& progress)
{
    const bool isOneToOne = input.clips.size() == 1 && QFileInfo(files.predictions).isFile();
    const ImportRequest request{.files = {files.predictions},
                                .format = files.predictedFormat,
                                .predictions = looseLayer,
                                .usualClip = isOneToOne ? std::optional(input.clips.front().clip.id) : std::nullopt,
                                .isByNameAlone = true};
    ASSIGN_OR_RETURN(Arrivals arrivals, readArrivals(project, request, progress));
    std::map<ClipId, EvaluatedClip*> known;
    for (EvaluatedClip& each : input.clips) {
        each.predicted.reset();
        known[each.clip.id] = &each;
    }
    QStringList unknown;
    bool basesDiffer = false;
    for (Arrival& arrival : arrivals.all) {
        if (const auto own = known.find(arrival.clip.id); own != known.end() && !arrival.fileNames.isEmpty()) {
            own->second->predicted = std::move(arrival.labels);
            basesDiffer = basesDiffer || (arrival.firstFrame == 0 && own->second->clip.firstFrameInFiles == 1);
        } else if (own == known.end()) {
            unknown.append(arrival.clip.name);
        }
    }
    if (unknown.size() == std::ssize(arrivals.all)) {
        QStringList names = listOf(input.clips, [](const EvaluatedClip& each) { return each.clip.name; });
        return fail(Tr::tr("None of the predictions is for a clip that the labels have. Predicted: %1. Labelled: %2. "
                           "Name each file of predictions after its clip."),
                    listed(unknown), listed(names));
    }
    input.schema = arrivals.schema;
    input.predictedFormat = arrivals.formats.back();
    if (const QString name = QFileInfo(files.predictions).completeBaseName();
        isOneToOne && QFileInfo(files.truth).isDir() && name != input.clips.front().clip.name) {
        input.notes.append(
            filled(Tr::tr("“%1” was scored against the only labelled clip, “%2”, though their names differ."), name,
                   input.clips.front().clip.name));
    }
    input.notes += arrivals.notes;
    if (!unknown.isEmpty()) {
        input.notes.append(filled(Tr::tr("Predictions for clips that the labels do not have were left out: %1 (%2)."),
                                  unknown.size(), listed(unknown)));
    }
    return basesDiffer;
}

/// Results name their images by id, and one that the labels lack gets a frame beyond theirs.
void dropUnknownImages(EvaluationInput& input)
{
    for (EvaluatedClip& each : input.clips) {
        if (!each.predicted || each.truth.images.isEmpty() || each.clip.hasVideo()) {
            continue;
        }
        QStringList names;
        std::set<Frame> frames;
        for (const Image& image : std::as_const(each.predicted->images)) {
            if (image.frame > each.truth.images.last().frame && image.name.isEmpty()) {
                names.append(toText(image.id.value_or(0)));
                frames.insert(image.frame);
            }
        }
        if (!frames.empty()) {
            each.predicted->detections.removeIf(
                [&](const Detection& detection) { return frames.contains(detection.key.frame); });
            input.notes.append(
                filled(Tr::tr("Predictions for images that the labels do not have were left out: %1 (%2)."),
                       names.size(), listed(names)));
        }
    }
}

/// Sets `basesDiffer` as `addPredictions` says.
Result<EvaluationInput> readBothSides(const EvaluationFiles& files, const Progress& progress, bool& basesDiffer)
{
    EvaluationInput input;
    const bool isProject = namesProject(files.truth);
    ASSIGN_OR_RETURN(const auto project,
                     isProject ? Project::open(files.truth) : projectOfFiles(files, input, progress));
    input.schema = project->catalog().schema;
    input.isHieve = input.isHieve || (isProject && input.schema.isFrom("hieve"));
    ASSIGN_OR_RETURN(input.clips, clipsToEvaluate(*project, files.predictions, progress));
    if (std::ranges::any_of(input.clips, [](const EvaluatedClip& each) { return each.predicted.has_value(); })) {
        return input;
    }
    if (isProject && !QFileInfo::exists(files.predictions)) {
        QStringList layers;
        for (const Clip& clip : project->catalog().clips) {
            std::ranges::transform(clip.predictions, std::back_inserter(layers), &Layer::name);
        }
        layers.removeDuplicates();
        return fail(Tr::tr("\"%1\" is neither a file, nor a folder, nor one of the project's layers (%2)."),
                    files.predictions, layers.isEmpty() ? Tr::tr("it has none") : listed(layers));
    }
    ASSIGN_OR_RETURN(basesDiffer, addPredictions(*project, files, input, progress));
    dropUnknownImages(input);
    return input;
}

} // namespace

Result<EvaluationInput> readForEvaluation(const EvaluationFiles& files, const Progress& progress)
{
    bool basesDiffer = false;
    ASSIGN_OR_RETURN(EvaluationInput input, readBothSides(files, progress, basesDiffer));
    if (basesDiffer && !namesProject(files.truth) && files.truthFormat != "hieve-tracks") {
        EvaluationFiles fromZero = files;
        fromZero.truthFormat = "hieve-tracks";
        ASSIGN_OR_RETURN(input, readBothSides(fromZero, progress, basesDiffer));
        input.notes.append(Tr::tr("The predictions have a frame 0, so the labels' frames were counted from 0 too."));
    }
    return input;
}

Result<std::vector<EvaluatedClip>> clipsToEvaluate(Project& project, const QString& layer, const Progress& progress)
{
    std::vector<EvaluatedClip> clips;
    const QList<Clip>& all = project.catalog().clips;
    for (const Clip& clip : all) {
        EvaluatedClip& own = clips.emplace_back(EvaluatedClip{clip});
        ASSIGN_OR_RETURN(own.truth, project.annotations(clip.labels));
        if (const auto id = layer.isEmpty() ? std::nullopt : clip.layerNamed(layer)) {
            ASSIGN_OR_RETURN(own.predicted, project.annotations(*id));
        }
        RETURN_IF_FAILED(progress.check());
        progress.report(clips.size(), all.size());
    }
    return clips;
}

Result<DataSetProfile> profileOf(Project& project, const Progress& progress)
{
    DataSetProfile profile;
    const QList<Clip>& clips = project.catalog().clips;
    for (const Clip& clip : clips) {
        RETURN_IF_FAILED(progress.check());
        ASSIGN_OR_RETURN(const Annotations labels, project.read<Annotations>([&](Store::Session& session) {
            return project.peek(session, clip.labels);
        }));
        profile.add(labels, clip.frameCount, clip.tags, clip.view.streams);
        progress.report(profile.whole.counts.clips, clips.size());
    }
    return profile;
}

Result<QString> addLinkedLayer(Project& project, ClipId clip, const QString& from,
                               std::optional<double> leastConfidence)
{
    const Clip before = *project.catalog().find(clip);
    ASSIGN_OR_RETURN(const Annotations source, project.annotations(before.layerNamed(from).value_or(LayerId())));
    if (source.detections.isEmpty()) {
        return fail(Tr::tr("“%1” has no detections in this clip: everything in it has an identity already."), from);
    }
    QString name = filled(Tr::tr("%1, linked"), from);
    Clip after = before;
    if (!after.layerNamed(name)) {
        after.predictions.append({LayerId::random(), name});
    }
    const LayerId layer = *after.layerNamed(name);
    ASSIGN_OR_RETURN(const Annotations old, project.annotations(layer));
    const QString title = filled(Tr::tr("Link “%1” into tracks"), from);
    const Annotations linked =
        linkDetections({.detections = source.detections}, {.leastConfidence = leastConfidence}).labels;
    const Schema& schema = project.catalog().schema;
    RETURN_IF_FAILED(project.take({title, {{layer, title, old, linked}}, {after}, {{clip, before}}, schema, schema}));
    return name;
}

} // namespace kinemark
