#include "stats/profile.h"

namespace kinemark {
namespace {

constexpr double thousandth = 0.001;

Cell countCell(std::int64_t count)
{
    return static_cast<double>(count);
}

Cell crowdCell(const Profile& profile)
{
    const auto mean = profile.crowdIndices.mean();
    return mean ? Cell(*mean * thousandth) : Cell();
}

Table tagTable(const DataSetProfile& profile)
{
    using enum Unit;
    Table table{"tags",
                Tr::tr("By tag"),
                {{"tag", Tr::tr("Tag")},
                 {"clips", Tr::tr("Clips")},
                 {"frames", Tr::tr("Frames")},
                 {"tracks", Tr::tr("People")},
                 {"boxes", Tr::tr("Boxes")},
                 {"poses", Tr::tr("Poses")},
                 {"actions", Tr::tr("Actions")},
                 {"mean_people_per_frame", Tr::tr("On a frame"), Decimal},
                 {"most_people_per_frame", Tr::tr("At most")},
                 {"mean_track_length", Tr::tr("Track length")},
                 {"continuous_tracks", Tr::tr("Continuous")},
                 {"disconnected_tracks", Tr::tr("Disconnected")},
                 {"crowd_index", Tr::tr("Crowd Index"), Decimal},
                 {"mean_action_length", Tr::tr("Action length")},
                 {"mean_concurrent_actions", Tr::tr("Actions at once"), Decimal},
                 {"most_concurrent_actions", Tr::tr("At most")}}};
    const auto addRow = [&](const QString& name, const Profile& part) {
        const Counts& counts = part.counts;
        table.rows.append({name, countCell(counts.clips), countCell(part.frames), countCell(counts.tracks),
                           countCell(counts.boxes), countCell(counts.poses), countCell(counts.actions()),
                           cellOf(part.peoplePerFrame.mean()), cellOf(part.peoplePerFrame.most()),
                           cellOf(part.trackLengths.mean()), countCell(counts.tracks - part.disconnectedTracks),
                           countCell(part.disconnectedTracks), crowdCell(part), cellOf(part.actionLengths.mean()),
                           cellOf(part.concurrentActions.mean()), cellOf(part.concurrentActions.most())});
    };
    addRow(Tr::tr("all clips"), profile.whole);
    for (const auto& [tag, part] : profile.byTag) {
        addRow(tag, part);
    }
    return table;
}

Chart crowdChart(const Distribution& indices)
{
    Chart chart = indices.asChart(Tr::tr("Crowd Index"), Tr::tr("Frames"));
    for (QString& category : chart.categories) {
        category = QString::number(category.remove(u'+').toInt() * thousandth) + u'+';
    }
    return chart;
}

} // namespace

Report reportOf(const DataSetProfile& profile, const QString& name, const Schema& schema)
{
    const Profile& whole = profile.whole;
    const Counts& counts = whole.counts;
    Table classes{"classes",
                  Tr::tr("By class"),
                  {{"class", Tr::tr("Class")},
                   {"actions", Tr::tr("Actions")},
                   {"mean_length", Tr::tr("Mean frames")},
                   {"median_length", Tr::tr("Median")},
                   {"longest", Tr::tr("Longest")}}};
    Chart frequencies{.title = Tr::tr("Actions by class"), .series = {{Tr::tr("Actions")}}};
    std::vector<std::pair<QString, const Distribution*>> ranked;
    for (const ActionClass& each : schema.classes) {
        if (whole.lengthsByClass.contains(each.id)) {
            ranked.emplace_back(each.fullName(), &whole.lengthsByClass.at(each.id));
        }
    }
    std::ranges::stable_sort(ranked, std::greater(), [](const auto& entry) { return entry.second->count(); });
    for (const auto& [className, lengths] : ranked) {
        classes.rows.append({className, countCell(lengths->count()), cellOf(lengths->mean()), cellOf(lengths->median()),
                             cellOf(lengths->most())});
        frequencies.categories.append(className);
        frequencies.series.first().values.append(static_cast<double>(lengths->count()));
    }
    Report report{
        .title = filled(Tr::tr("Statistics of %1"), name),
        .headlines = {headlineOf(countCell(whole.frames), Unit::Count,
                                 counted(counts.clips, Tr::tr("frames in %1 clip"), Tr::tr("frames in %1 clips"))),
                      headlineOf(countCell(counts.tracks), Unit::Count,
                                 filled(Tr::tr("people, %1 with gaps"), whole.disconnectedTracks)),
                      headlineOf(countCell(counts.boxes), Unit::Count, Tr::tr("boxes")),
                      headlineOf(countCell(counts.poses), Unit::Count, Tr::tr("poses")),
                      headlineOf(countCell(counts.actions()), Unit::Count, Tr::tr("actions")),
                      headlineOf(crowdCell(whole), Unit::Decimal, Tr::tr("Crowd Index"))},
        .charts = {frequencies, whole.peoplePerFrame.asChart(Tr::tr("People on a frame"), Tr::tr("Frames")),
                   whole.trackLengths.asChart(Tr::tr("Track lengths, in frames"), Tr::tr("People")),
                   crowdChart(whole.crowdIndices),
                   whole.actionLengths.asChart(Tr::tr("Action lengths, in frames"), Tr::tr("Actions")),
                   whole.concurrentActions.asChart(Tr::tr("Actions at once"), Tr::tr("Frames"))},
        .tables = {tagTable(profile), classes}};
    report.charts.removeIf([](const Chart& chart) { return chart.categories.isEmpty(); });
    return report;
}

} // namespace kinemark
