#include "review/overview.h"
#include "review/workload.h"

namespace kinemark {
namespace {

constexpr std::array stateOrder{ReviewState::Accepted, ReviewState::Excluded,  ReviewState::Escalated,
                                ReviewState::Returned, ReviewState::Submitted, ReviewState::Draft};
constexpr std::array stateInks{Ink::Green, Ink::Dark, Ink::Red, Ink::Amber, Ink::Blue, Ink::Grey};

struct ClipProgress {
    const Clip* clip = nullptr;
    std::map<ReviewState, double> counts;
    double total = 0;

    double countOf(ReviewState state) const { return counts.contains(state) ? counts.at(state) : 0; }
    double settledShare() const
    {
        return (countOf(ReviewState::Accepted) + countOf(ReviewState::Excluded)) / std::max(1.0, total);
    }
};

Cell ratio(double part, double whole)
{
    return whole > 0 ? Cell(part / whole) : Cell();
}

void addProgress(Overview& overview, std::vector<ClipProgress> clips, const Catalog& catalog)
{
    Table table{"clips",
                Tr::tr("Clips"),
                {{"clip", Tr::tr("Clip")},
                 {"labeller", Tr::tr("Labelled by")},
                 {"checker", Tr::tr("Checked by")},
                 {"samples", Tr::tr("Samples")}}};
    Chart chart{.title = Tr::tr("Progress by clip")};
    for (std::size_t place = 0; place < stateOrder.size(); ++place) {
        table.columns.append({keywordOf(stateOrder.at(place)), titleOf(stateOrder.at(place))});
        chart.series.append({titleOf(stateOrder.at(place)), stateInks.at(place)});
    }
    for (const ClipProgress& each : clips) {
        QList<Cell> row{each.clip->name};
        for (const Duty duty : {Duty::Label, Duty::Check}) {
            const auto assignee = catalog.policy.assigneeOf(duty, each.clip->id);
            row << (assignee ? catalog.nameOf(*assignee) : QString());
        }
        row << each.total;
        std::ranges::transform(stateOrder, std::back_inserter(row),
                               [&](ReviewState state) { return each.countOf(state); });
        table.rows.append(row);
    }
    constexpr std::size_t mostCharted = 32;
    if (clips.size() > mostCharted) {
        chart.title = filled(Tr::tr("Progress of the %1 clips that are furthest behind"), mostCharted);
        std::ranges::stable_sort(
            clips, {}, [](const ClipProgress& each) { return std::pair(each.total == 0, each.settledShare()); });
        clips.resize(mostCharted);
    }
    for (const ClipProgress& each : clips) {
        overview.chartedClips.append(each.clip->id);
        chart.categories.append(each.clip->name);
        for (std::size_t place = 0; place < stateOrder.size(); ++place) {
            chart.series[static_cast<qsizetype>(place)].values.append(each.countOf(stateOrder.at(place)));
        }
    }
    overview.report.charts.prepend(chart);
    overview.report.tables.append(table);
}

Chart scoreChart(const Workloads& work)
{
    Chart chart{.title = Tr::tr("Scores"),
                .kind = Chart::Kind::Columns,
                .series = {{Tr::tr("Returned"), Ink::Amber, {work.failures.begin(), work.failures.end()}},
                           {Tr::tr("Accepted"), Ink::Green, {work.passes.begin(), work.passes.end()}}}};
    for (int score = 0; score <= Score::highest; ++score) {
        chart.categories.append(toText(score));
    }
    return chart;
}

Chart roundChart(const Workloads& work, const Policy& policy)
{
    Chart chart{.title = Tr::tr("Accepted in round"),
                .kind = Chart::Kind::Columns,
                .series = {{Tr::tr("Samples"), Ink::Green}}};
    const int last =
        std::max(policy.maximumRounds, work.acceptedByRound.empty() ? 1 : work.acceptedByRound.rbegin()->first);
    for (int round = 1; round <= last; ++round) {
        chart.categories.append(toText(round));
        chart.series.first().values.append(work.acceptedByRound.contains(round) ? work.acceptedByRound.at(round) : 0);
    }
    return chart;
}

Chart dayChart(const Workloads& work)
{
    constexpr qsizetype mostDays = 10;
    Chart chart{.title = Tr::tr("Samples on the last working days"),
                .kind = Chart::Kind::PairedBars,
                .series = {{Tr::tr("Submitted"), Ink::Blue}, {Tr::tr("Scored"), Ink::Violet}}};
    for (auto day = work.submittedAndCheckedByDay.rbegin();
         day != work.submittedAndCheckedByDay.rend() && chart.categories.size() < mostDays; ++day) {
        chart.categories.append(day->first.toString(Qt::ISODate));
        chart.series[0].values.append(day->second.first);
        chart.series[1].values.append(day->second.second);
    }
    return chart;
}

using Named = std::vector<std::pair<QList<Cell>, Workload>>;

Table workTable(Table table, const Named& named)
{
    table.columns += {{"submitted", Tr::tr("Submitted")},
                      {"submitted_per_day", Tr::tr("Submitted a day")},
                      {"first_pass_rate", Tr::tr("First pass"), Unit::Share},
                      {"mean_score", Tr::tr("Mean score"), Unit::Decimal},
                      {"mean_rounds", Tr::tr("Rounds"), Unit::Decimal},
                      {"escalated", Tr::tr("Escalated")},
                      {"scored", Tr::tr("Scored")},
                      {"scored_per_day", Tr::tr("Scored a day")},
                      {"mean_score_given", Tr::tr("Mean given"), Unit::Decimal},
                      {"corrected", Tr::tr("Corrected")}};
    for (const auto& [name, work] : named) {
        table.rows.append(name + QList<Cell>{ratio(work.submitted, 1),
                                             ratio(work.submitted, static_cast<double>(work.submittingDays.size())),
                                             ratio(work.firstPassed, work.firstScored),
                                             ratio(work.scoreSum, work.scored), ratio(work.roundSum, work.accepted),
                                             ratio(work.escalated, 1), ratio(work.checked, 1),
                                             ratio(work.checked, static_cast<double>(work.checkingDays.size())),
                                             ratio(work.givenSum, work.checked), ratio(work.corrected, 1)});
    }
    return table;
}

/// Gives everybody's work together.
Workload addTeam(Report& report, const Workloads& work, const Catalog& catalog)
{
    Workload all;
    Named people;
    std::map<QString, Workload> byGroup;
    Chart passing{
        .title = Tr::tr("First-pass rate"), .unit = Unit::Share, .series = {{Tr::tr("First pass"), Ink::Green}}};
    const auto chart = [&](const QString& name, const Workload& own) {
        if (own.firstScored > 0) {
            passing.categories.append(name);
            passing.series.first().values.append(static_cast<double>(own.firstPassed) / own.firstScored);
        }
    };
    for (const User& user : catalog.users) {
        const Workload own = work.byUser.contains(user.id) ? work.byUser.at(user.id) : Workload();
        people.emplace_back(QList<Cell>{user.name, user.group}, own);
        byGroup[user.group] += own;
        all += own;
        chart(user.name, own);
    }
    Named groups;
    for (const auto& [group, own] : byGroup) {
        groups.emplace_back(QList<Cell>{group}, own);
        chart(catalog.nameOf(Assignee{.group = group}), own);
    }
    report.charts.append(passing);
    report.tables.append(
        workTable({"people", Tr::tr("By person"), {{"user", Tr::tr("User")}, {"group", Tr::tr("Group")}}}, people));
    report.tables.append(workTable({"groups", Tr::tr("By group"), {{"group", Tr::tr("Group")}}}, groups));
    return all;
}

void addEscalations(Overview& overview, const ClipReviews& reviews, const Catalog& catalog)
{
    Table table{"escalations",
                Tr::tr("Escalations"),
                {{"clip", Tr::tr("Clip")},
                 {"subject", Tr::tr("Subject")},
                 {"frames", Tr::tr("Frames")},
                 {"author", Tr::tr("Author")},
                 {"state", Tr::tr("State")},
                 {"by", Tr::tr("Last word by")},
                 {"reason", Tr::tr("Reason")}}};
    for (const auto& [clip, review] : reviews) {
        for (const ReviewItem& item : review->items) {
            if (const ReviewEvent* verdict = item.standing.verdict();
                verdict != nullptr && hasEscalated(item.standing)) {
                overview.escalations.append({clip->id, item.sample.id});
                table.rows.append({clip->name, titleOf(item.sample, catalog.schema), toText(item.sample.frames),
                                   catalog.nameOf(authorOf(item.standing).value_or(UserId())),
                                   keywordOf(item.standing.state), catalog.nameOf(verdict->user),
                                   remarksOf(*verdict, catalog.schema)});
            }
        }
    }
    overview.report.tables.prepend(table);
}

} // namespace

Overview overviewOf(const QString& projectName, const ClipReviews& reviews, const Catalog& catalog)
{
    std::vector<ClipProgress> clips;
    ClipProgress whole;
    for (const auto& [clip, review] : reviews) {
        ClipProgress& own = clips.emplace_back(ClipProgress{clip});
        for (const ReviewItem& item : review->items) {
            for (ClipProgress* progress : {&own, &whole}) {
                ++progress->counts[item.standing.state];
                ++progress->total;
            }
        }
    }
    const Workloads work = workloadsOf(reviews);
    Overview overview{{.title = filled(Tr::tr("Review of %1"), projectName),
                       .charts = {scoreChart(work), roundChart(work, catalog.policy)}}};
    Report& report = overview.report;
    const Workload all = addTeam(report, work, catalog);
    report.charts.append(dayChart(work));
    addProgress(overview, std::move(clips), catalog);
    addEscalations(overview, reviews, catalog);
    report.charts.removeIf([](const Chart& chart) { return chart.categories.isEmpty(); });
    report.headlines = {
        headlineOf(ratio(whole.countOf(ReviewState::Accepted), whole.total), Unit::Share,
                   filled(Tr::tr("of %1 samples accepted"), shown(whole.total, Unit::Count))),
        headlineOf(ratio(all.firstPassed, all.firstScored), Unit::Share, Tr::tr("pass in the first round")),
        headlineOf(ratio(all.givenSum, all.checked), Unit::Decimal, Tr::tr("mean score")),
        headlineOf(whole.countOf(ReviewState::Submitted), Unit::Count, Tr::tr("wait for a score")),
        headlineOf(whole.countOf(ReviewState::Returned), Unit::Count, Tr::tr("returned")),
        headlineOf(whole.countOf(ReviewState::Escalated), Unit::Count, Tr::tr("wait for a lead"))};
    return overview;
}

} // namespace kinemark
