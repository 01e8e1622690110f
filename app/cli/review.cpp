#include "cli/command.h"
#include "cli/console.h"
#include "cli/project_access.h"
#include "project/checking.h"
#include "project/cross_check.h"

#include <QJsonArray>
#include <QJsonObject>

namespace kinemark::cli {
namespace {

struct ReviewArguments {
    QString project;
    QString clip;
    QString sample;
    int score = 0;
    QString decision;
    QString comment;
    QString output;
    bool asJson = false;
};

Result<> submitSamples(const ReviewArguments& arguments)
{
    ASSIGN_OR_RETURN(const auto project, openAsActingUser(arguments.project));
    ASSIGN_OR_RETURN(const auto clip, chosenClip(*project, arguments.clip));
    ASSIGN_OR_RETURN(const int count, submitForReview(*project, clip));
    printLine(counted(count, Tr::tr("Submitted %1 sample."), Tr::tr("Submitted %1 samples.")));
    ASSIGN_OR_RETURN(const auto rows, checkProject(*project, clip));
    if (const auto standing = std::ranges::count_if(rows, [](const FindingRow& row) { return !row.dismissal; });
        standing > 0) {
        printNotes(
            {filled(Tr::tr("Findings of the automatic checks: %1. The command \"check\" lists them."), standing)});
    }
    return {};
}

QJsonObject sampleAsJson(const ReviewRow& row)
{
    const Sample& sample = row.item.sample;
    const auto score = row.score();
    return {{"id", toText(sample.id.value)},
            {"clip", row.clipName},
            {"kind", keywordOf(sample.kind)},
            {"subject", row.subject},
            {"person", row.person ? QJsonValue(qint64{row.person->value}) : QJsonValue()},
            {"first_frame", sample.frames.first.index},
            {"last_frame", sample.frames.last().index},
            {"state", keywordOf(row.item.standing.state)},
            {"round", row.item.standing.round},
            {"score", score ? QJsonValue(score->value) : QJsonValue()},
            {"checker", row.checker},
            {"comment", row.comment()}};
}

Result<> listSamples(const ReviewArguments& arguments)
{
    ASSIGN_OR_RETURN(const auto project, openAsActingUser(arguments.project));
    ASSIGN_OR_RETURN(const auto clip, chosenClip(*project, arguments.clip));
    ASSIGN_OR_RETURN(const auto rows, reviewRows(*project, clip));
    const QStringList columns{"id",    "clip",  "subject", "first_frame", "last_frame",
                              "state", "round", "score",   "comment"};
    QList<QStringList> table{columns};
    QJsonArray objects;
    for (const ReviewRow& row : rows) {
        const QJsonObject object = sampleAsJson(row);
        objects.append(object);
        QStringList& cells = table.emplace_back();
        for (const QString& column : columns) {
            cells.append(object[column].toVariant().toString());
        }
    }
    arguments.asJson ? printJson(objects) : printTable(table);
    return {};
}

Result<> judgeSample(const ReviewArguments& arguments)
{
    ASSIGN_OR_RETURN(const auto project, openAsActingUser(arguments.project));
    ASSIGN_OR_RETURN(const ReviewRow row,
                     reviewRow(*project, SampleId{arguments.sample.toLongLong()}).map_error([&](const Error& error) {
                         return Error{filled("%1: %2", arguments.sample, error.message)};
                     }));
    const Decision decision = arguments.decision == "accept" ? Decision::Accept : Decision::Exclude;
    ASSIGN_OR_RETURN(const Standing standing,
                     arguments.decision.isEmpty()
                         ? scoreSample(*project, row.clip, row.item.sample, Score{arguments.score}, arguments.comment)
                         : decideSample(*project, row.clip, row.item.sample, decision, arguments.comment));
    printLine(filled(Tr::tr("%1 (%2): %3 in round %4."), row.subject, framesText(row.item.sample.frames),
                     keywordOf(standing.state), standing.round));
    return {};
}

Result<> writeReport(const ReviewArguments& arguments)
{
    ASSIGN_OR_RETURN(const auto project, openAsActingUser(arguments.project));
    RETURN_IF_FAILED(writeReviewReport(*project, arguments.output));
    printLine(filled(Tr::tr("Wrote \"%1\"."), arguments.output));
    return {};
}

} // namespace

void declareReview(Command root)
{
    const auto arguments = std::make_shared<ReviewArguments>();
    Command review = root.subcommand("review", "Run the two-group cross-check");
    review.text("PROJECT", arguments->project, "The project file", Need::Required);
    review.subcommand("submit", "Submit the draft and returned samples")
        .text("--clip", arguments->clip, "Only this clip")
        .runs(arguments, submitSamples);
    review.subcommand("list", "List the samples")
        .text("--clip", arguments->clip, "Only this clip")
        .flag("--json", arguments->asJson, "Print JSON")
        .runs(arguments, listSamples);
    review.subcommand("score", "Score another group's sample; under 9 returns it")
        .text("SAMPLE", arguments->sample, "An id from the list", Need::Required)
        .count("SCORE", arguments->score, "0 to 10", Need::Required)
        .text("--comment", arguments->comment, "What to fix")
        .runs(arguments, judgeSample);
    review.subcommand("decide", "Settle an escalated sample; for leads")
        .text("SAMPLE", arguments->sample, "An id from the list", Need::Required)
        .text("DECISION", arguments->decision, "What becomes of it", Need::Required, {"accept", "exclude"})
        .text("--reason", arguments->comment, "Kept on record", Need::Required)
        .runs(arguments, judgeSample);
    review.subcommand("report", "Write every sample's state, score and comment")
        .text("OUT", arguments->output, "An .html or .csv file", Need::Required)
        .runs(arguments, writeReport);
}

} // namespace kinemark::cli
