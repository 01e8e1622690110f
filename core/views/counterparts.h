#pragma once

#include "views/timed_view.h"
#include <map>

namespace kinemark {

/// Which intervals of two views are the same action. Each is in at most one pair.
struct Counterparts {
    std::map<ActionId, const Action*> ofFirst; ///< The second view's, by the first's.
    std::map<ActionId, const Action*> ofSecond;
};

/// Intervals of one class pair up first, the nearest first, if they are less than `reach` seconds apart. Those that
/// remain pair up across classes if they mostly overlap. The result points into the views.
Counterparts counterpartsOf(const TimedView& first, const TimedView& second, double reach);

/// For changing anything: intervals further apart may well be two actions.
inline constexpr double nearReach = 3;
/// For reporting: in a view that drifts, an action this far off is misplaced rather than missing.
inline constexpr double farReach = 10;

} // namespace kinemark
