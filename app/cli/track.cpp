#include "assist/propagation.h"
#include "cli/command.h"
#include "cli/console.h"
#include "formats/format.h"
#include "project/output_file.h"
#include "project/transfer.h"

#include <QFileInfo>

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
    ASSIGN_OR_RETURN(const auto video, Video::open(arguments.video));
    ASSIGN_OR_RETURN(const Source source, loadSource(arguments.keys));
    ASSIGN_OR_RETURN(const Format* format, formatOf(source, arguments.format));
    ASSIGN_OR_RETURN(const Reading keys, format->read(source, {}));
    const Frame last = keys.annotations.span().last();
    RETURN_IF_FAILED(video->verifyThrough(last + std::min(arguments.framesPastEnd, frameLimit.index),
                                          terminalProgress(Tr::tr("Verifying frames"))));
    if (!video->verifiedFrames().contains(last)) {
        // Read again for the message, which names the line.
        RETURN_IF_FAILED(format->read(source, {QFileInfo(arguments.video).fileName(), video->frames().length()}));
    }
    ASSIGN_OR_RETURN(const Annotations tracked, filledByTracking(*video, keys.annotations, arguments.framesPastEnd,
                                                                 terminalProgress(Tr::tr("Tracking"))));
    const Writing writing = format->write(tracked, {keys.firstFrame});
    RETURN_IF_FAILED(writeOutput(arguments.output, writing.bytes));
    printLine(filled(Tr::tr("Wrote %1 to \"%2\"."), describe(countsOf(tracked)), arguments.output));
    printNotes(keys.notes + writing.notes);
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
