#include "cli/command.h"
#include "cli/console.h"
#include "cli/project_access.h"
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
    QString frames;
    QString joint;
    QString output;
    QString table = "samples";
    bool asJson = false;
};

Result<> submitSamples(const ReviewArguments& arguments)
{
    ASSIGN_OR_RETURN(const auto project, openAsActingUser(arguments.project));
    ASSIGN_OR_RETURN(const auto clip, chosenClip(*project, arguments.clip));
    ASSIGN_OR_RETURN(const Submission done, submitForReview(*project, clip));
    printLine(counted(done.submitted, Tr::tr("Submitted %1 sample."), Tr::tr("Submitted %1 samples.")));
    if (done.forOthers > 0) {
        printNotes({filled(Tr::tr("Left, because they are assigned to others: %1."), done.forOthers)});
    }
    if (done.findings > 0) {
        printNotes(
            {filled(Tr::tr("Findings of the automatic checks: %1. The command \"check\" lists them."), done.findings)});
    }
    return {};
}

Result<> listSamples(const ReviewArguments& arguments)
{
    ASSIGN_OR_RETURN(const auto project, openAsActingUser(arguments.project));
    ASSIGN_OR_RETURN(const auto clip, chosenClip(*project, arguments.clip));
    ASSIGN_OR_RETURN(const ProjectReview read, ProjectReview::read(*project, clip));
    const ClipReviews reviews = read.inOrderOf(project->catalog());
    Table table = sampleTable(reviews, project->catalog());
    table.columns.first().keyword = "id";
    table.columns << Column{"person"} << Column{"risk"};
    auto row = table.rows.begin();
    for (const auto& entry : reviews) {
        for (const ReviewItem& item : entry.second->items) {
            const ReviewEvent* request = item.standing.request();
            *row++ << (item.sample.person ? Cell(static_cast<double>(item.sample.person->value)) : Cell())
                   << (request != nullptr ? Cell(static_cast<double>(request->risk)) : Cell());
        }
    }
    arguments.asJson ? printJson(asJson(table))
                     : printTable(table, {"id", "clip", "subject", "first_frame", "last_frame", "state", "round",
                                          "score", "comment"});
    return {};
}

Result<> listSteps(const ReviewArguments& arguments)
{
    ASSIGN_OR_RETURN(const auto project, openAsActingUser(arguments.project));
    ASSIGN_OR_RETURN(const auto clip, chosenClip(*project, arguments.clip));
    ASSIGN_OR_RETURN(const ProjectReview read, ProjectReview::read(*project, clip));
    const Table table = logTable(read.inOrderOf(project->catalog()), project->catalog());
    arguments.asJson ? printJson(asJson(table))
                     : printTable(table, {"time", "user", "step", "score", "sample", "clip", "subject", "comment"});
    return {};
}

Result<Remark> remarkOn(const Sample& sample, const ReviewArguments& arguments, const Schema& schema)
{
    Remark remark{.text = arguments.comment, .person = sample.track};
    if (remark.text.trimmed().isEmpty() && !(arguments.frames.isEmpty() && arguments.joint.isEmpty())) {
        return fail(Tr::tr("--frames and --joint pin a comment. Give one with --comment."));
    }
    if (!arguments.frames.isEmpty()) {
        ASSIGN_OR_RETURN(remark.frames, framesIn(arguments.frames));
        if (!remark.frames.overlaps(sample.frames) && !sample.action) {
            return fail(Tr::tr("The sample is on %1, and not on %2."), framesText(sample.frames),
                        framesText(remark.frames));
        }
    }
    QStringList names;
    for (const Skeleton& skeleton : schema.skeletons) {
        for (const Joint& joint : skeleton.joints) {
            names.append(joint.name);
            remark.joint = !remark.joint && joint.name.compare(arguments.joint, Qt::CaseInsensitive) == 0
                               ? joint.id
                               : remark.joint;
        }
    }
    if (!arguments.joint.isEmpty() && !remark.joint) {
        return fail(Tr::tr("There is no joint \"%1\". The joints: %2."), arguments.joint, listed(names, 30));
    }
    return remark;
}

template <Result<Standing> (*Step)(Project&, const ReviewItem&, const ReviewArguments&, const Remark&)>
Result<> takeStep(const ReviewArguments& arguments)
{
    ASSIGN_OR_RETURN(const auto project, openAsActingUser(arguments.project));
    const Schema& schema = project->catalog().schema;
    ASSIGN_OR_RETURN(
        const ReviewItem item,
        reviewItem(*project, SampleId{arguments.sample.toLongLong()}).transform_error([&](const Error& error) {
            return Error{filled("%1: %2", arguments.sample, error.message)};
        }));
    ASSIGN_OR_RETURN(const Remark remark, remarkOn(item.sample, arguments, schema));
    ASSIGN_OR_RETURN(const Standing standing, Step(*project, item, arguments, remark));
    printLine(filled(Tr::tr("%1 (%2): %3 in round %4."), titleOf(item.sample, schema), framesText(item.sample.frames),
                     keywordOf(standing.state), standing.round));
    return {};
}

Result<Standing> score(Project& project, const ReviewItem& item, const ReviewArguments& arguments, const Remark& remark)
{
    const bool keepsReasons = remark.text.isEmpty() && item.standing.isVerdictLatest &&
                              arguments.score < project.catalog().policy.passingScore;
    return scoreSample(project, item, Score{arguments.score},
                       keepsReasons ? item.standing.verdict()->remarks : QList{remark});
}

Result<Standing> decide(Project& project, const ReviewItem& item, const ReviewArguments& arguments,
                        const Remark& remark)
{
    return decideSample(project, item, arguments.decision == "accept" ? Decision::Accept : Decision::Exclude, {remark});
}

Result<Standing> reply(Project& project, const ReviewItem& item, const ReviewArguments& /*arguments*/,
                       const Remark& remark)
{
    ASSIGN_OR_RETURN(Standing standing, replyToSample(project, item, remark.text));
    printLine(Tr::tr("The reply is on record. The checker sees it once the sample is submitted again."));
    return standing;
}

Result<> writeReport(const ReviewArguments& arguments)
{
    ASSIGN_OR_RETURN(const auto project, openAsActingUser(arguments.project));
    RETURN_IF_FAILED(writeReviewReport(*project, arguments.output, arguments.table));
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
    review.subcommand("score", "Score another group's sample; a low score returns it")
        .text("SAMPLE", arguments->sample, "An id from the list", Need::Required)
        .count("SCORE", arguments->score, "0 to 10", Need::Required)
        .text("--comment", arguments->comment, "What to fix")
        .text("--frames", arguments->frames, "Pin the comment to a frame, or to FIRST:LAST")
        .text("--joint", arguments->joint, "Pin the comment to the joint of this name")
        .runs(arguments, takeStep<score>);
    review.subcommand("reply", "Answer a low score")
        .text("SAMPLE", arguments->sample, "An id from the list", Need::Required)
        .text("TEXT", arguments->comment, "The answer", Need::Required)
        .runs(arguments, takeStep<reply>);
    review.subcommand("decide", "Settle an escalated sample; for leads")
        .text("SAMPLE", arguments->sample, "An id from the list", Need::Required)
        .text("DECISION", arguments->decision, "What becomes of it", Need::Required, {"accept", "exclude"})
        .text("--reason", arguments->comment, "Kept on record", Need::Required)
        .runs(arguments, takeStep<decide>);
    review.subcommand("log", "List every submission, score, reply and decision")
        .text("--clip", arguments->clip, "Only this clip")
        .flag("--json", arguments->asJson, "Print JSON")
        .runs(arguments, listSteps);
    review.subcommand("report", "Write the overview as HTML, or one of its tables as CSV")
        .text("OUT", arguments->output, "An .html or .csv file", Need::Required)
        .text("--table", arguments->table, "For CSV; the samples unless given", Need::Optional, reviewTableKeywords())
        .runs(arguments, writeReport);
    declarePolicy(review, arguments->project);
}

} // namespace kinemark::cli
