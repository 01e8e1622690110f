#include "cli/command.h"
#include "cli/console.h"
#include "formats/format.h"
#include "project/clips.h"
#include "project/loose_labels.h"

namespace kinemark::cli {
namespace {

struct StatsArguments {
    QString path;
    QString format;
    bool asJson = false;
};

Result<Counts> countProject(const QString& path)
{
    ASSIGN_OR_RETURN(const auto project, Project::open(path));
    Counts counts;
    for (const Clip& clip : project->catalog().clips) {
        project->unloadAllBut(clip);
        ASSIGN_OR_RETURN(const Annotations labels, project->annotations(clip.labels));
        counts.addClip(labels);
    }
    return counts;
}

Result<Counts> countFile(const StatsArguments& arguments)
{
    ASSIGN_OR_RETURN(const LooseLabels loose, readLooseLabels({{arguments.path}, arguments.format}));
    printNotes(loose.data.notes);
    Counts counts;
    for (const FileClip& clip : loose.data.clips) {
        if (clip.layer.isEmpty()) {
            counts.addClip(clip.labels);
        }
    }
    return counts;
}

Result<> stats(const StatsArguments& arguments)
{
    ASSIGN_OR_RETURN(const Counts counts,
                     namesProject(arguments.path) ? countProject(arguments.path) : countFile(arguments));
    printFacts({{"clips", qint64{counts.clips}},
                {"tracks", qint64{counts.tracks}},
                {"boxes", qint64{counts.boxes}},
                {"invisible_boxes", qint64{counts.invisibleBoxes}},
                {"detections", qint64{counts.detections}},
                {"poses", qint64{counts.poses}},
                {"actions", qint64{counts.actions()}},
                {"tubes", qint64{counts.tubes}},
                {"intervals", qint64{counts.intervals}}},
               arguments.asJson);
    return {};
}

} // namespace

void declareStats(Command root)
{
    const auto arguments = std::make_shared<StatsArguments>();
    root.subcommand("stats", "Count what a project or a label file holds")
        .text("PATH", arguments->path, "A project, a label file or the folder of a data set", Need::Required)
        .text("--from", arguments->format, "The file's format; by default recognised", Need::Optional, formatIds())
        .flag("--json", arguments->asJson, "Print JSON")
        .runs(arguments, stats);
}

} // namespace kinemark::cli
