#pragma once

#include "model/annotations.h"
#include "ui/timeline/time_axis.h"

namespace kinemark {

/// A person, or one lane of the clip's intervals.
struct TimelineRow {
    std::optional<TrackId> person;
    std::vector<Action> actions;
    int top = 0; ///< From the top of the first row.
    int height = 0;

    /// Where an action's bar lies when this row starts at `y`.
    QRectF barOf(const Action& action, const TimeAxis& axis, double y) const;
};

/// Intervals first, in as many lanes as their overlaps need; then people by number.
std::vector<TimelineRow> timelineRows(const Annotations& labels);

} // namespace kinemark
