#include "cli/command.h"
#include "cli/console.h"
#include "cli/project_access.h"
#include "project/checking.h"
#include "project/opening.h"
#include <QJsonArray>
#include <QJsonObject>

namespace kinemark::cli {
namespace {

struct CheckArguments {
    LooseRequest input;
    QString clip;
    QString dismissed;
    QString reason;
    int tolerance = -1;
    bool asJson = false;
};

Result<> printFindings(std::vector<FindingRow> rows, bool asJson)
{
    const auto dismissed = std::erase_if(rows, [](const FindingRow& row) { return row.dismissal.has_value(); });
    QJsonArray objects;
    QList<QStringList> table;
    for (const FindingRow& row : rows) {
        const Finding& finding = row.finding;
        // In a file, the ids of people and actions last only for one run.
        const QString id = row.clip ? toText(finding.id().value) : QString();
        objects.append(QJsonObject{{"rule", keywordOf(finding.rule)},
                                   {"clip", row.clipName},
                                   {"frame", finding.frames.first.index},
                                   {"last_frame", finding.frames.last().index},
                                   {"person", row.person ? QJsonValue(qint64{row.person->value}) : QJsonValue()},
                                   {"message", finding.message},
                                   {"id", row.clip ? QJsonValue(id) : QJsonValue()}});
        table.append({row.clipName, toText(finding.frames), keywordOf(finding.rule), finding.message, id});
    }
    asJson ? printJson(objects) : printTable(table);
    RETURN_IF_FAILED(finishOutput());
    const QString aside = dismissed > 0 ? filled(Tr::tr(" Dismissed: %1."), dismissed) : QString();
    if (!rows.empty()) {
        return fail("%1%2", counted(std::ssize(rows), Tr::tr("%1 finding."), Tr::tr("%1 findings.")), aside);
    }
    printNotes({Tr::tr("No findings.") + aside});
    return {};
}

Result<> check(const CheckArguments& arguments)
{
    const QStringList& paths = arguments.input.paths;
    const auto tolerance = arguments.tolerance >= 0 ? std::optional(arguments.tolerance) : std::nullopt;
    if (std::ranges::none_of(paths, namesProject)) {
        if (!arguments.clip.isEmpty() || !arguments.dismissed.isEmpty()) {
            return fail(Tr::tr("--clip and --dismiss are for a project."));
        }
        ASSIGN_OR_RETURN(const LooseLabels loose,
                         readLooseLabels(arguments.input, terminalProgress(Tr::tr("Reading labels"))));
        printNotes(loose.data.notes);
        return printFindings(checkLooseLabels(loose, tolerance), arguments.asJson);
    }
    if (paths.size() > 1) {
        return fail(Tr::tr("Give one project, or any number of label files."));
    }
    ASSIGN_OR_RETURN(const auto project, openAsActingUser(paths.first()));
    ASSIGN_OR_RETURN(const auto clip, chosenClip(*project, arguments.clip));
    ASSIGN_OR_RETURN(auto rows, checkProject(*project, clip, terminalProgress(Tr::tr("Checking")), tolerance));
    if (arguments.dismissed.isEmpty()) {
        return printFindings(std::move(rows), arguments.asJson);
    }
    const FindingId id{arguments.dismissed.toLongLong()};
    const auto row = std::ranges::find(rows, id, [](const FindingRow& each) { return each.finding.id(); });
    if (row == rows.end()) {
        return fail(Tr::tr("The project has no finding %1. Check it again to see the ids."), arguments.dismissed);
    }
    RETURN_IF_FAILED(dismissFinding(*project, *row->clip, id, arguments.reason));
    printNotes({filled(Tr::tr("Dismissed: %1"), row->finding.message)});
    return {};
}

} // namespace

void declareCheck(Command root)
{
    const auto arguments = std::make_shared<CheckArguments>();
    root.subcommand("check", "List likely faults; the status is 1 if there are any")
        .texts("PATH", arguments->input.paths, "A project; or label files, or the folder of a data set", Need::Required)
        .text("--clip", arguments->clip, "Only this clip of the project")
        .text("--from", arguments->input.format, "The files' format; by default recognised", Need::Optional,
              formatIds())
        .text("--video", arguments->input.video, "The files' video, for its size")
        .count("--tolerance", arguments->tolerance,
               "Frames by which an interval's ends may differ between views; by default the policy's, or 10")
        .text("--dismiss", arguments->dismissed, "Take the finding with this id off the project's list")
        .text("--reason", arguments->reason, "Why it is no fault")
        .flag("--json", arguments->asJson, "Print JSON")
        .runs(arguments, check);
}

} // namespace kinemark::cli
