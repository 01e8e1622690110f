#pragma once

#include "ui/timeline/row_filter.h"
#include "ui/timeline/time_axis.h"
#include "ui/workspace/selection.h"

namespace kinemark {

/// A person, or one lane of the clip's intervals or ignore regions.
struct TimelineRow {
    std::optional<TrackId> person;
    QString title; ///< Of the first lane of its kind.
    QList<Action> actions;
    QList<IgnoreRegion> regions;
    bool isFiltered = false; ///< The filter has taken intervals out of it.
    int top = 0;             ///< From the top of the first row.
    int height = 0;

    /// Where the bar of an action or a region lies when this row starts at `y`.
    QRectF barOf(FrameRange frames, const TimeAxis& axis, double y) const;
};

/// Lays out the rows. It keeps the actions sorted by actor, so that an edit need not go through them all.
class RowLayout {
public:
    /// Intervals first, in as many lanes as their overlaps need; then ignore regions; then people. The selected ones
    /// are always among them.
    std::vector<TimelineRow> rowsOf(const Annotations& labels, const RowSieve& sieve, const Selection& selection);

private:
    QList<Action> m_actions;
    std::map<std::optional<TrackId>, QList<Action>> m_byActor;
};

} // namespace kinemark
