#pragma once

#include "views/timed_view.h"
#include <span>

namespace kinemark {

struct MotionEstimate {
    Alignment alignment;
    double likeness = 0; ///< The correlation of the two curves there.
};

/// Where the motion in `view` rises and falls with that in `reference`; the curves have a value for each frame. It gets
/// another speed only if that fits clearly better. Empty unless one place stands out, as with a still scene or one that
/// repeats itself.
std::optional<MotionEstimate> estimateFromMotion(const TimedView& view, std::span<const float> motion,
                                                 const TimedView& reference, std::span<const float> referenceMotion);

} // namespace kinemark
