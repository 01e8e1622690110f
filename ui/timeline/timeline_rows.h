#pragma once

#include "render/layers.h"
#include "ui/timeline/row_filter.h"
#include "ui/timeline/time_axis.h"
#include "ui/workspace/selection.h"
#include "ui/workspace/view_set.h"

namespace kinemark {

/// A person, or one lane of the clip's intervals or ignore regions.
struct TimelineRow {
    std::optional<TrackId> person;
    QString title; ///< Of the first lane of its kind.
    QList<Action> actions;
    QList<IgnoreRegion> regions;
    std::optional<std::size_t> layer; ///< Then the actions are that layer's; with none, it is its strip of errors.
    std::optional<ClipId> view;       ///< Then the actions are that other view's.
    bool isMotion = false;
    bool isFiltered = false; ///< The filter has taken intervals out of it.
    int top = 0;             ///< From the top of the first row.
    int height = 0;

    /// Where the bar of an action or a region lies when this row starts at `y`.
    QRectF barOf(FrameRange frames, const TimeAxis& axis, double y) const;
};

/// Lays out the rows. It keeps the actions sorted by actor, so that an edit need not go through them all.
class RowLayout {
public:
    /// Intervals first, in as many lanes as their overlaps need, and those of the other views; then ignore regions;
    /// then people. The selected ones are always among them. The actions of `layers` lie under the true intervals, or
    /// under the person whom they are on.
    std::vector<TimelineRow> rowsOf(const Annotations& labels, const RowSieve& sieve, const Selection& selection,
                                    std::span<const ShownLayer> layers, std::span<const ViewLane> views,
                                    bool hasMotion);

private:
    QList<Action> m_actions;
    std::map<std::optional<TrackId>, QList<Action>> m_byActor;
};

} // namespace kinemark
