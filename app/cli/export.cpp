#include "cli/command.h"
#include "cli/console.h"
#include "cli/project_access.h"
#include "formats/format.h"
#include "project/exporting.h"

namespace kinemark::cli {
namespace {

struct ExportArguments {
    QString project;
    QString clip;
    ExportRequest request;
};

Result<> exportLabels(const ExportArguments& arguments)
{
    ASSIGN_OR_RETURN(const auto project, openAsActingUser(arguments.project));
    ExportRequest request = arguments.request;
    ASSIGN_OR_RETURN(request.clip, chosenClip(*project, arguments.clip));
    ASSIGN_OR_RETURN(const TransferSummary summary,
                     exportClips(*project, request, terminalProgress(Tr::tr("Exporting"))));
    printWritten(summary, request.path);
    return {};
}

} // namespace

void declareExport(Command root)
{
    const auto arguments = std::make_shared<ExportArguments>();
    root.subcommand("export", "Write a project's labels in another format")
        .text("PROJECT", arguments->project, "The project file", Need::Required)
        .text("OUT", arguments->request.path, "A file; or a folder, for several clips in a format that holds one",
              Need::Required)
        .text("--to", arguments->request.format, "The format", Need::Required, writableFormatIds())
        .text("--clip", arguments->clip, "Only this clip")
        .text("--predictions", arguments->request.predictions, "Write this layer, and not the labels")
        .flag("--accepted-only", arguments->request.isAcceptedOnly, "Leave out what the cross-check has not accepted")
        .runs(arguments, exportLabels);
}

} // namespace kinemark::cli
