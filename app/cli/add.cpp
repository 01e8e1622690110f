#include "cli/command.h"
#include "cli/console.h"
#include "cli/project_access.h"
#include "project/attaching.h"

namespace kinemark::cli {
namespace {

struct AddArguments {
    QString project;
    QStringList videos;
    QString clip;
};

Result<> addClips(const AddArguments& arguments)
{
    ASSIGN_OR_RETURN(const auto project, openAsActingUser(arguments.project));
    if (arguments.clip.isEmpty()) {
        return addAndReport(*project, arguments.videos);
    }
    ASSIGN_OR_RETURN(const Clip clip, project->catalog().clipNamed(arguments.clip));
    if (clip.hasVideo() || arguments.videos.size() > 1) {
        return fail(Tr::tr("--clip gives one video to a clip that has none."));
    }
    return attachVideo(*project, clip, arguments.videos.first()).transform(printNotes);
}

} // namespace

void declareAdd(Command root)
{
    const auto arguments = std::make_shared<AddArguments>();
    root.subcommand("add", "Add videos to a project, or relink ones that have moved")
        .text("PROJECT", arguments->project, "The project file", Need::Required)
        .texts("VIDEO", arguments->videos, "Videos or folders of images; or the folder of a data set, such as PKU-MMD",
               Need::Required)
        .text("--clip", arguments->clip, "The clip without a video that is to get it; by default matched by name")
        .runs(arguments, addClips);
}

} // namespace kinemark::cli
