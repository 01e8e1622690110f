#include "ui/timeline/timeline_rows.h"

namespace kinemark {
namespace {

template <class Item>
void addLanes(std::vector<TimelineRow>& rows, QList<Item> items, QList<Item> TimelineRow::*lane, const QString& title)
{
    std::ranges::stable_sort(items, {}, [](const Item& item) { return item.frames.first; });
    const std::ptrdiff_t first = std::ssize(rows);
    rows.push_back({.title = title});
    for (const Item& item : std::as_const(items)) {
        const auto free = std::find_if(rows.begin() + first, rows.end(), [&](const TimelineRow& row) {
            return (row.*lane).isEmpty() || (row.*lane).last().frames.end <= item.frames.first;
        });
        ((free == rows.end() ? rows.emplace_back() : *free).*lane).append(item);
    }
}

} // namespace

QRectF TimelineRow::barOf(FrameRange frames, const TimeAxis& axis, double y) const
{
    return person ? axis.span(frames, y + 23, 15) : axis.span(frames, y + 4, 17);
}

std::vector<TimelineRow> RowLayout::rowsOf(const Annotations& labels, const RowSieve& sieve, const Selection& selection)
{
    const Delta<Action> delta = difference(std::exchange(m_actions, labels.actions), labels.actions);
    std::map<std::optional<TrackId>, Delta<Action>> deltas;
    for (const Action& action : delta.before) {
        deltas[action.actor].before.append(action);
    }
    for (const Action& action : delta.after) {
        deltas[action.actor].after.append(action);
    }
    for (const auto& [actor, own] : deltas) {
        m_byActor[actor] = patched(m_byActor[actor], own);
    }

    std::vector<TimelineRow> rows;
    QList<Action> intervals = m_byActor[std::nullopt];
    intervals.removeIf(
        [&](const Action& interval) { return !sieve.passes(interval) && interval.id != selection.action; });
    addLanes(rows, intervals, &TimelineRow::actions, Tr::tr("Intervals"));
    rows.front().isFiltered = intervals.size() < m_byActor[std::nullopt].size();
    if (!labels.regions.isEmpty()) {
        addLanes(rows, labels.regions, &TimelineRow::regions, Tr::tr("Ignore regions"));
    }
    std::vector<const Track*> tracks = labels.tracksByNumber();
    sieve.sort(tracks);
    for (const Track* track : tracks) {
        if (const QList<Action>& tubes = m_byActor[track->id];
            selection.includes(track->id) || sieve.passes(*track, tubes)) {
            rows.push_back({.person = track->id, .actions = tubes});
        }
    }
    int top = 0;
    for (TimelineRow& row : rows) {
        row.top = top;
        row.height = row.person && !row.actions.empty() ? 44 : 26;
        top += row.height;
    }
    return rows;
}

} // namespace kinemark
