#include "cli/command.h"
#include "cli/console.h"
#include "cli/report_name.h"
#include "formats/format.h"
#include "project/clips.h"
#include "project/evaluating.h"
#include "project/loose_labels.h"
#include "project/opening.h"
#include "project/output_file.h"
#include <QJsonArray>
#include <QJsonObject>

namespace kinemark::cli {
namespace {

struct StatsArguments {
    QString path;
    QString format;
    QString by;
    QString report;
    bool asJson = false;
};

Result<DataSetProfile> profileAt(const StatsArguments& arguments, Schema& schema)
{
    if (namesProject(arguments.path)) {
        ASSIGN_OR_RETURN(const auto project, Project::open(arguments.path));
        schema = project->catalog().schema;
        return profileOf(*project, terminalProgress(Tr::tr("Counting")));
    }
    ASSIGN_OR_RETURN(const LooseLabels loose, readLooseLabels({{arguments.path}, arguments.format}));
    printNotes(loose.data.notes);
    schema = loose.data.schema;
    DataSetProfile profile;
    for (const FileClip& clip : loose.data.clips) {
        if (clip.layer.isEmpty()) {
            profile.add(clip.labels, clip.length(), clip.tags, clip.streams);
        }
    }
    return profile;
}

Result<> stats(const StatsArguments& arguments)
{
    RETURN_IF_FAILED(checkReportName(arguments.report));
    Schema schema;
    ASSIGN_OR_RETURN(const DataSetProfile profile, profileAt(arguments, schema));
    const Report report = reportOf(profile, stemOf(QFileInfo(QDir::cleanPath(arguments.path))), schema);
    RETURN_IF_FAILED(arguments.report.isEmpty() ? Result<>() : writeOutput(arguments.report, asHtml(report)));
    const Counts& counts = profile.whole.counts;
    QList<std::pair<QString, QJsonValue>> facts{
        {"clips", qint64{counts.clips}},           {"tracks", qint64{counts.tracks}},
        {"boxes", qint64{counts.boxes}},           {"invisible_boxes", qint64{counts.invisibleBoxes}},
        {"detections", qint64{counts.detections}}, {"poses", qint64{counts.poses}},
        {"actions", qint64{counts.actions()}},     {"tubes", qint64{counts.tubes}},
        {"intervals", qint64{counts.intervals}}};
    QJsonArray byTag = asJson(report.tables[0]).toArray();
    const QJsonObject whole = byTag.takeAt(0).toObject();
    for (const Column& column : report.tables[0].columns.mid(1)) {
        if (std::ranges::count(facts, column.keyword, &std::pair<QString, QJsonValue>::first) == 0 &&
            (arguments.asJson || !whole[column.keyword].isNull())) {
            const QJsonValue value = whole[column.keyword];
            facts.append({column.keyword, arguments.asJson ? value : std::round(value.toDouble() * 1000) / 1000});
        }
    }
    if (arguments.asJson) {
        facts.append({"by_tag", byTag});
        facts.append({"by_class", asJson(report.tables[1])});
    }
    printFacts(facts, arguments.asJson);
    if (!arguments.asJson && !arguments.by.isEmpty()) {
        printLine({});
        printTable(report.tables[arguments.by == "tag" ? 0 : 1]);
    }
    return {};
}

} // namespace

void declareStats(Command root)
{
    const auto arguments = std::make_shared<StatsArguments>();
    root.subcommand("stats", "Count what a project or a label file holds")
        .text("PATH", arguments->path, "A project, a label file or the folder of a data set", Need::Required)
        .text("--from", arguments->format, "The file's format; by default recognised", Need::Optional, formatIds())
        .text("--by", arguments->by, "Also print a row for each", Need::Optional, {"tag", "class"})
        .text("--report", arguments->report, "Write an .html file with charts")
        .flag("--json", arguments->asJson, "Print JSON")
        .runs(arguments, stats);
}

} // namespace kinemark::cli
