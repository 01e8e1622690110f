#include "ui/timeline/timeline_rows.h"

#include <map>

namespace kinemark {

QRectF TimelineRow::barOf(const Action& action, const TimeAxis& axis, double y) const
{
    return person ? axis.span(action.frames, y + 23, 15) : axis.span(action.frames, y + 4, 17);
}

std::vector<TimelineRow> timelineRows(const Annotations& labels)
{
    std::vector<TimelineRow> rows(1);
    for (const Action* interval : labels.actionsOf(std::nullopt)) {
        const auto lane = std::ranges::find_if(rows, [&](const TimelineRow& row) {
            return row.actions.empty() || row.actions.back().frames.end <= interval->frames.first;
        });
        (lane == rows.end() ? rows.emplace_back() : *lane).actions.push_back(*interval);
    }
    std::map<std::optional<TrackId>, std::vector<Action>> tubes;
    for (const Action& action : labels.actions) {
        tubes[action.actor].push_back(action);
    }
    for (const Track* track : labels.tracksByNumber()) {
        rows.push_back({.person = track->id, .actions = std::move(tubes[track->id])});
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
