#include "cli/command.h"
#include "cli/console.h"
#include "formats/format.h"
#include "project/clips.h"
#include "stats/counts.h"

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
    ASSIGN_OR_RETURN(const Source source, loadSource(arguments.path));
    ASSIGN_OR_RETURN(const Format* format, formatOf(source, arguments.format));
    ASSIGN_OR_RETURN(const Reading reading, format->read(source, {}));
    printNotes(reading.notes);
    return countsOf(reading.annotations);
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
        .text("PATH", arguments->path, "A project or a label file", Need::Required)
        .text("--from", arguments->format, "The file's format; by default recognised", Need::Optional, formatIds())
        .flag("--json", arguments->asJson, "Print JSON")
        .runs(arguments, stats);
}

} // namespace kinemark::cli
