#include "cli/command.h"
#include "cli/console.h"
#include "video/video.h"

namespace kinemark::cli {
namespace {

struct ProbeArguments {
    QString video;
    bool asJson = false;
};

Result<> probe(const ProbeArguments& arguments)
{
    ASSIGN_OR_RETURN(const auto video, Video::open(arguments.video));
    RETURN_IF_FAILED(video->verify(terminalProgress(Tr::tr("Counting frames"))));
    const VideoFacts& facts = video->facts();
    printFacts({{"frames", video->frames().length()},
                {"width", facts.geometry.size().width()},
                {"height", facts.geometry.size().height()},
                {"fps", facts.framesPerSecond},
                {"first_seconds", video->secondsAt(Frame{0})},
                {"last_seconds", video->secondsAt(video->frames().last())},
                {"rotation", facts.geometry.quarterTurns * 90},
                {"pixel_aspect", facts.geometry.pixelAspect()},
                {"codec", facts.codec},
                {"pixel_format", facts.pixelFormat},
                {"damaged", !video->warning().isEmpty()}},
               arguments.asJson);
    if (!video->warning().isEmpty()) {
        printNotes({video->warning()});
    }
    return {};
}

} // namespace

void declareProbe(Command root)
{
    const auto arguments = std::make_shared<ProbeArguments>();
    root.subcommand("probe", "Count a video's frames exactly, and describe it")
        .text("VIDEO", arguments->video, "A video or a folder of images", Need::Required)
        .flag("--json", arguments->asJson, "Print JSON")
        .runs(arguments, probe);
}

} // namespace kinemark::cli
