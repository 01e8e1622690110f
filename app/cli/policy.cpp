#include "cli/command.h"
#include "cli/console.h"
#include "cli/project_access.h"

namespace kinemark::cli {
namespace {

constexpr int notGiven = -1;

struct PolicyArguments {
    const QString* project = nullptr;
    int passingScore = notGiven;
    int rounds = notGiven;
    int sampleLength = notGiven;
    int viewTolerance = notGiven;
    QString corrections;
    QString duty;
    QStringList clips;
    QStringList classes;
    QString user;
    QString group;
    bool isForAnybody = false;
    bool asJson = false;
};

Result<> showOrSetPolicy(const PolicyArguments& arguments)
{
    ASSIGN_OR_RETURN(const auto project, openAsActingUser(*arguments.project));
    const Catalog before = project->catalog();
    Policy policy = before.policy;
    const auto take = [](int& value, int given) { value = given == notGiven ? value : given; };
    take(policy.passingScore, arguments.passingScore);
    take(policy.maximumRounds, arguments.rounds);
    take(policy.sampleLength, arguments.sampleLength);
    take(policy.viewTolerance, arguments.viewTolerance);
    policy.letsCheckersCorrect =
        arguments.corrections.isEmpty() ? policy.letsCheckersCorrect : arguments.corrections == "yes";
    RETURN_IF_FAILED(policy != before.policy ? project->changeTeam(before, before.users, policy) : Result<>());
    printFacts({{"passing_score", policy.passingScore},
                {"rounds", policy.maximumRounds},
                {"sample_length", policy.sampleLength},
                {"corrections", policy.letsCheckersCorrect},
                {"view_tolerance", policy.viewTolerance}},
               arguments.asJson);
    return {};
}

Result<QList<Assignable>> workIn(const PolicyArguments& arguments, const Catalog& catalog)
{
    QList<Assignable> work;
    for (const QString& name : arguments.clips) {
        ASSIGN_OR_RETURN(const Clip clip, catalog.clipNamed(name));
        work.append(clip.id);
    }
    for (const QString& name : arguments.classes) {
        const auto found = std::ranges::find_if(catalog.schema.classes, [&](const ActionClass& each) {
            return each.fullName().compare(name, Qt::CaseInsensitive) == 0;
        });
        if (found == catalog.schema.classes.end()) {
            return fail(Tr::tr("The project has no action class \"%1\"."), name);
        }
        work.append(found->id);
    }
    return work.isEmpty() ? fail(Tr::tr("Say what to assign, with --clip or --class."))
                          : Result<QList<Assignable>>(work);
}

Result<Assignee> assigneeIn(const PolicyArguments& arguments, const Catalog& catalog)
{
    if (QList{!arguments.user.isEmpty(), !arguments.group.isEmpty(), arguments.isForAnybody}.count(true) != 1) {
        return fail(Tr::tr("Give one of --to, --group and --anybody."));
    }
    return arguments.isForAnybody ? Assignee() : assigneeNamed(catalog, arguments.user, arguments.group);
}

Result<> assign(const PolicyArguments& arguments)
{
    ASSIGN_OR_RETURN(const auto project, openAsActingUser(*arguments.project));
    const Catalog before = project->catalog();
    ASSIGN_OR_RETURN(const QList<Assignable> work, workIn(arguments, before));
    ASSIGN_OR_RETURN(const Assignee assignee, assigneeIn(arguments, before));
    const Duty duty = arguments.duty == "label" ? Duty::Label : Duty::Check;
    Policy policy = before.policy;
    for (const Assignable& each : work) {
        policy.assign(duty, each, arguments.isForAnybody ? std::nullopt : std::optional(assignee));
    }
    RETURN_IF_FAILED(project->changeTeam(before, before.users, policy));
    printLine(filled(duty == Duty::Label ? Tr::tr("Labelling %1 is for %2.") : Tr::tr("Checking %1 is for %2."),
                     listed(arguments.clips + arguments.classes),
                     arguments.isForAnybody ? Tr::tr("anybody") : before.nameOf(assignee)));
    return {};
}

} // namespace

void declarePolicy(Command review, const QString& project)
{
    const auto arguments = std::make_shared<PolicyArguments>();
    arguments->project = &project;
    review.subcommand("policy", "Show the policy; leads can change it")
        .count("--passing-score", arguments->passingScore, "The lowest score that accepts")
        .count("--rounds", arguments->rounds, "After this many failures a lead decides")
        .count("--sample-length", arguments->sampleLength, "In frames; fixed once work has been submitted")
        .count("--view-tolerance", arguments->viewTolerance,
               "Frames by which an interval's ends may differ between views")
        .text("--corrections", arguments->corrections, "Whether checkers may correct labels", Need::Optional,
              {"yes", "no"})
        .flag("--json", arguments->asJson, "Print JSON")
        .runs(arguments, showOrSetPolicy);
    review.subcommand("assign", "Assign clips or action classes; for leads")
        .text("DUTY", arguments->duty, "What is to be done", Need::Required, {"label", "check"})
        .texts("--clip", arguments->clips, "These clips")
        .texts("--class", arguments->classes, "The actions of these classes, in all clips")
        .text("--to", arguments->user, "To this user")
        .text("--group", arguments->group, "To this group")
        .flag("--anybody", arguments->isForAnybody, "Take the assignment back")
        .runs(arguments, assign);
}

} // namespace kinemark::cli
