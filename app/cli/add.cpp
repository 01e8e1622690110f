#include "cli/command.h"
#include "cli/project_access.h"

namespace kinemark::cli {
namespace {

struct AddArguments {
    QString project;
    QStringList videos;
};

Result<> addClips(const AddArguments& arguments)
{
    ASSIGN_OR_RETURN(const auto project, openAsActingUser(arguments.project));
    return addAndReport(*project, arguments.videos);
}

} // namespace

void declareAdd(Command root)
{
    const auto arguments = std::make_shared<AddArguments>();
    root.subcommand("add", "Add videos to a project, or relink ones that have moved")
        .text("PROJECT", arguments->project, "The project file", Need::Required)
        .texts("VIDEO", arguments->videos, "Videos or folders of images", Need::Required)
        .runs(arguments, addClips);
}

} // namespace kinemark::cli
