#include "assist/propagation.h"
#include "cli/command.h"
#include "cli/console.h"
#include "cli/project_access.h"
#include "formats/format.h"
#include "project/loose_labels.h"
#include "project/output_file.h"

namespace kinemark::cli {
namespace {

struct TrackArguments {
    QString video;
    QString keys;
    QString output;
    QString format;
    int framesPastEnd = 0;
};

Result<> track(const TrackArguments& arguments)
{
    RETURN_IF_FAILED(checkReplaceable(arguments.output));
    ASSIGN_OR_RETURN(LooseLabels keys, readLooseLabels({{arguments.keys}, arguments.format, arguments.video},
                                                       terminalProgress(Tr::tr("Verifying frames"))));
    if (keys.data.clips.isEmpty()) {
        return fail(Tr::tr("\"%1\" has no keys for this video. %2"), arguments.keys, keys.data.notes.join(u' '));
    }
    ASSIGN_OR_RETURN(const auto video, Video::open(arguments.video));
    Annotations& labels = keys.data.clips.first().labels;
    const Frame last = labels.shapeSpan().last();
    RETURN_IF_FAILED(video->verifyThrough(last + std::min(arguments.framesPastEnd, frameLimit.index),
                                          terminalProgress(Tr::tr("Verifying frames"))));
    if (labels.hasShapes() && !video->verifiedFrames().contains(last)) {
        return fail(Tr::tr("%1: frame %2, counted from 0, is past the end of \"%3\", which has %4 frames."),
                    arguments.keys, last, arguments.video, video->frames().length());
    }
    ASSIGN_OR_RETURN(labels, filledByTracking(*video, labels, keys.data.schema, arguments.framesPastEnd,
                                              terminalProgress(Tr::tr("Tracking"))));
    ASSIGN_OR_RETURN(const TransferSummary summary, writeLooseLabels(keys.data, *keys.format, arguments.output));
    printWritten(summary, arguments.output, keys.data.notes);
    return {};
}

} // namespace

void declareTrack(Command root)
{
    const auto arguments = std::make_shared<TrackArguments>();
    root.subcommand("track", "Fill the frames between each person's keys by tracking from both ends")
        .text("VIDEO", arguments->video, "A video or a folder of images", Need::Required)
        .text("KEYS", arguments->keys, "A label file with the keys", Need::Required)
        .text("OUT", arguments->output, "The file to write, in the same format", Need::Required)
        .count("--forward", arguments->framesPastEnd, "Also go this many frames past each person's last key")
        .text("--from", arguments->format, "The format of KEYS; by default recognised", Need::Optional, formatIds())
        .runs(arguments, track);
}

} // namespace kinemark::cli
