#pragma once

#include "views/timed_view.h"

namespace kinemark {

struct LabelEstimate {
    Alignment alignment;
    int matched = 0;   ///< Intervals that then have a counterpart of their class.
    double spread = 0; ///< The median distance between their ends, in the view's frames.
};

/// Where `view` lies if its intervals are those of `reference`. It gets another speed, or one that varies, only if
/// that fits clearly better. Empty unless at least half of the intervals of one of them find a counterpart.
std::optional<LabelEstimate> estimateFromLabels(const TimedView& view, const TimedView& reference);

/// The place of the view to align the others' labels to: the reference, unless that has no intervals.
std::size_t labelledReferenceOf(const Recording& views);

/// Estimates for the views that have no alignment, where their labels allow. Gives how many got one.
int alignTheRestByLabels(Recording& views);

} // namespace kinemark
