#include "cli/command.h"
#include "cli/console.h"
#include "cli/project_access.h"
#include "project/tube_filling.h"

namespace kinemark::cli {
namespace {

struct FillArguments {
    QString project;
    QString clip;
};

Result<> fill(const FillArguments& arguments)
{
    ASSIGN_OR_RETURN(const auto project, openAsActingUser(arguments.project));
    ASSIGN_OR_RETURN(const auto clip, chosenClip(*project, arguments.clip));
    ASSIGN_OR_RETURN(const FilledTubes tubes, fillAllTubes(*project, clip, terminalProgress(Tr::tr("Filling tubes"))));
    printLine(describe(tubes));
    printNotes(tubes.notes);
    return {};
}

} // namespace

void declareFill(Command root)
{
    const auto arguments = std::make_shared<FillArguments>();
    root.subcommand("fill", "Track every action that lacks boxes, from its first box")
        .text("PROJECT", arguments->project, "The project file", Need::Required)
        .text("--clip", arguments->clip, "Only this clip")
        .runs(arguments, fill);
}

} // namespace kinemark::cli
