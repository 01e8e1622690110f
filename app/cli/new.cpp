#include "cli/command.h"
#include "cli/console.h"
#include "cli/project_access.h"
#include "formats/presets.h"
#include "project/label_search.h"
#include "project/loose_labels.h"

#include <QMimeDatabase>

namespace kinemark::cli {
namespace {

struct NewArguments {
    QString project;
    QStringList videos;
    QString preset;
};

Result<> makeProject(const NewArguments& arguments)
{
    if (QMimeDatabase().mimeTypeForFile(arguments.project, QMimeDatabase::MatchExtension).name().startsWith("video/")) {
        return fail(Tr::tr("\"%1\" is a video's name. The project's name comes first: new study.kinemark VIDEO"),
                    arguments.project);
    }
    const QString first = arguments.videos.value(0);
    ASSIGN_OR_RETURN(const QString usual, isFolderOfClips(first) ? presetFor(first) : QString(defaultPreset));
    ASSIGN_OR_RETURN(const auto project,
                     Project::draft(arguments.preset.isEmpty() ? usual : arguments.preset, actingUser()));
    // The file comes last, so that a bad video leaves none behind.
    RETURN_IF_FAILED(addAndReport(*project, arguments.videos, [&] { return project->saveAs(arguments.project); }));
    printLine(filled(Tr::tr("Made \"%1\" with the %2 preset. %3 is its lead, in group A."), arguments.project,
                     project->catalog().schema.name, project->userName()));
    return {};
}

} // namespace

void declareNew(Command root)
{
    const auto arguments = std::make_shared<NewArguments>();
    root.subcommand("new", "Make a project")
        .text("PROJECT", arguments->project, "The file to make, such as study.kinemark", Need::Required)
        .texts("VIDEO", arguments->videos, "Videos or folders of images; or the folder of a data set, such as PKU-MMD")
        .text("--preset", arguments->preset, "The classes and skeleton; by default a data set's own, or hieve",
              Need::Optional, presetNames())
        .runs(arguments, makeProject);
}

} // namespace kinemark::cli
