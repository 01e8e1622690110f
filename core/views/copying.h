#pragma once

#include "model/delta.h"
#include "views/timed_view.h"

namespace kinemark {

enum class Counterpart {
    Stays,  ///< What the target has for the same action is somebody's work, and is left alone.
    Follows ///< It takes the class and the ends of the source's.
};

struct CopiedIntervals {
    Delta<Action> rows;
    int kept = 0;     ///< The target had them already.
    int unfilmed = 0; ///< They lie outside the target.
};

/// What gives `target` the intervals of `source`, or `only` that one, at the same moments. They are cut to what the
/// target filmed.
CopiedIntervals copiedIntervals(const TimedView& source, const TimedView& target, std::optional<ActionId> only,
                                Counterpart counterpart);

} // namespace kinemark
