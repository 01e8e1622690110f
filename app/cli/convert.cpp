#include "cli/command.h"
#include "cli/console.h"
#include "cli/project_access.h"
#include "project/loose_labels.h"

namespace kinemark::cli {
namespace {

struct ConvertArguments {
    QString path;
    LooseRequest input;
    QString output;
    QString format;
};

Result<> convert(const ConvertArguments& arguments)
{
    ASSIGN_OR_RETURN(const Format* format, formatNamed(arguments.format));
    LooseRequest request = arguments.input;
    request.paths = {arguments.path};
    request.needsClock = format->usesSeconds;
    ASSIGN_OR_RETURN(LooseLabels loose, readLooseLabels(request, terminalProgress(Tr::tr("Reading labels"))));
    // Frames are written as the new format counts them.
    std::ranges::for_each(loose.data.clips, [](FileClip& clip) { clip.firstFrame.reset(); });
    ASSIGN_OR_RETURN(const TransferSummary summary, writeLooseLabels(loose.data, *format, arguments.output));
    printWritten(summary, arguments.output, loose.data.notes);
    return {};
}

} // namespace

void declareConvert(Command root)
{
    const auto arguments = std::make_shared<ConvertArguments>();
    root.subcommand("convert", "Write a label file in another format, without a project")
        .text("IN", arguments->path, "A label file, or the folder of a data set", Need::Required)
        .text("OUT", arguments->output, "A file; or a folder, for several clips in a format that holds one",
              Need::Required)
        .text("--to", arguments->format, "The format to write", Need::Required, writableFormatIds())
        .text("--from", arguments->input.format, "The format of IN; by default recognised", Need::Optional, formatIds())
        .text("--video", arguments->input.video, "The labels' video, for its size, times and image names")
        .runs(arguments, convert);
}

} // namespace kinemark::cli
