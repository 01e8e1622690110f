#include "cli/command.h"
#include "cli/console.h"
#include "cli/project_access.h"
#include "formats/format.h"
#include "project/importing.h"

namespace kinemark::cli {
namespace {

struct ImportArguments {
    QString project;
    QString clip;
    bool replaces = false;
    ImportRequest request;
};

Result<> importLabels(const ImportArguments& arguments)
{
    ASSIGN_OR_RETURN(const auto project, openAsActingUser(arguments.project));
    ImportRequest request = arguments.request;
    ASSIGN_OR_RETURN(request.clip, chosenClip(*project, arguments.clip));
    request.mode = arguments.replaces ? ImportMode::Replace : ImportMode::Add;
    ASSIGN_OR_RETURN(PreparedImport prepared,
                     prepareImport(*project, request, terminalProgress(Tr::tr("Reading labels"))));
    const QString receipt = prepared.receipt();
    RETURN_IF_FAILED(project->take(std::move(prepared.intake)));
    printLine(receipt);
    printNotes(prepared.summary.notes);
    return {};
}

} // namespace

void declareImport(Command root)
{
    const auto arguments = std::make_shared<ImportArguments>();
    root.subcommand("import", "Read label files into a project, all or none")
        .text("PROJECT", arguments->project, "The project file", Need::Required)
        .texts("FILE", arguments->request.files, "Label files, or the folder of a data set", Need::Required)
        .text("--clip", arguments->clip, "The clip that they belong to; by default matched by name")
        .text("--from", arguments->request.format, "Their format; by default recognised", Need::Optional, formatIds())
        .text("--predictions", arguments->request.predictions,
              "Keep them as this read-only layer, apart from the labels")
        .flag("--by-name", arguments->request.isByNameAlone,
              "A file that is named like no clip gets a new one, without a video")
        .flag("--replace", arguments->replaces, "Remove the clip's labels first; by default they stay")
        .runs(arguments, importLabels);
}

} // namespace kinemark::cli
