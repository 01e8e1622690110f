#include "assist/linking.h"
#include "cli/command.h"
#include "cli/console.h"
#include "cli/project_access.h"
#include "project/evaluating.h"
#include "project/loose_labels.h"
#include <QFileInfo>

namespace kinemark::cli {
namespace {

struct LinkArguments {
    QString input;
    QString output;
    QString from;
    QString to;
    QString truth;
    std::optional<double> leastOverlap;
    LinkOptions options;
};

Result<LooseLabels> readDetections(const LinkArguments& arguments)
{
    if (arguments.truth.isEmpty()) {
        return readLooseLabels({{arguments.input}, arguments.from});
    }
    ASSIGN_OR_RETURN(const EvaluationInput input, readForEvaluation({.truth = arguments.truth,
                                                                     .predictions = arguments.input,
                                                                     .predictedFormat = arguments.from}));
    LooseLabels loose{{.schema = input.schema, .notes = input.notes},
                      input.predictedFormat != nullptr ? input.predictedFormat : *formatNamed("kinemark-json")};
    for (const EvaluatedClip& each : input.clips) {
        const Clip& clip = each.clip;
        if (each.predicted) {
            loose.data.clips.append({.name = clip.name,
                                     .size = clip.size,
                                     .framesPerSecond = clip.framesPerSecond,
                                     .frameCount = clip.frameCount,
                                     .labels = *each.predicted,
                                     .firstFrame = clip.firstFrameInFiles});
        }
    }
    return loose;
}

Result<> linkFile(const LinkArguments& arguments)
{
    for (const QString& source : {arguments.input, arguments.truth}) {
        if (QFileInfo::exists(source) && QFileInfo(source) == QFileInfo(arguments.output)) {
            return fail(Tr::tr("The tracks would replace \"%1\". Write them to another place."), source);
        }
    }
    ASSIGN_OR_RETURN(LooseLabels loose, readDetections(arguments));
    ASSIGN_OR_RETURN(const Format* format, arguments.to.isEmpty() ? loose.format : formatNamed(arguments.to));
    if (format->write == nullptr || !format->holds.testFlag(Content::Identities)) {
        return fail(Tr::tr("%1 cannot be written with identities. Choose another format with --to."), format->title);
    }
    LinkOptions options = arguments.options;
    options.leastOverlap = arguments.leastOverlap.value_or(options.leastOverlap);
    // In a data set's folder the detections lie beside the labels, as a layer.
    loose.data.clips.removeIf([&, any = std::ranges::any_of(loose.data.clips, [](const FileClip& clip) {
                                      return !clip.layer.isEmpty();
                                  })](const FileClip& clip) { return any && clip.labels.detections.isEmpty(); });
    qsizetype all = 0;
    qsizetype dropped = 0;
    for (FileClip& clip : loose.data.clips) {
        all += clip.labels.detections.size();
        Linked linked = linkDetections(clip.labels, options);
        dropped += linked.droppedCount;
        clip.labels = std::move(linked.labels);
        clip.layer.clear();
    }
    if (all == 0) {
        return fail(Tr::tr("\"%1\" has no detections: everything in it has an identity already."), arguments.input);
    }
    ASSIGN_OR_RETURN(const TransferSummary summary, writeLooseLabels(loose.data, *format, arguments.output));
    printWritten(summary, arguments.output, loose.data.notes);
    if (dropped > 0) {
        printNotes(
            {filled(Tr::tr("Left out, as too unsure or in too short a track: %1 of %2 detections."), dropped, all)});
    }
    return {};
}

} // namespace

void declareLink(Command root)
{
    const auto arguments = std::make_shared<LinkArguments>();
    root.subcommand("link", "Join detections into tracks, and detections of actions into tubes")
        .text("DETECTIONS", arguments->input, "A file, or a folder of them", Need::Required)
        .text("OUT", arguments->output, "A file; or a folder, for several clips in a format that holds one",
              Need::Required)
        .text("--from", arguments->from, "The format; by default recognised", Need::Optional, formatIds())
        .text("--to", arguments->to, "The format to write; by default the same", Need::Optional, writableFormatIds())
        .text("--truth", arguments->truth,
              "Labels that name the clips and images, where the detections only number them")
        .number("--overlap", arguments->leastOverlap, "The least IoU with a track's last box; 0.3", 0, 1)
        .number("--least-confidence", arguments->options.leastConfidence, "Leave out detections under this")
        .count("--gap", arguments->options.longestGap, "Frames without a detection that a track may go on over; 0")
        .count("--shortest", arguments->options.shortestTrack, "Leave out tracks with fewer detections; 2")
        .runs(arguments, linkFile);
}

} // namespace kinemark::cli
