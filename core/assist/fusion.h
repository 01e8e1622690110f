#pragma once

#include "assist/estimate.h"
#include <span>
#include <vector>

namespace kinemark {

// Runs here hold an item for each frame in their order of travel, the first being the key that they started from.

template <class Shape> struct Doubted {
    Shape shape;
    double doubt = 0; ///< From 0 to 1.
};

/// A run that has no key at its far end, without its jitter.
std::vector<Doubted<Box>> smoothed(std::span<const Estimate> run);

/// The same frames from a run out of each of two keys, in the order of `ahead`. Each run's miss at the far key is
/// spread back over the steps where it was unsure, and the run that missed less counts more.
std::vector<Doubted<Box>> fused(std::span<const Estimate> ahead, std::span<const Estimate> back);

/// The same for each joint. `boxes` are the final ones of those frames.
std::vector<Doubted<Pose>> fused(std::span<const CarriedPose> ahead, std::span<const CarriedPose> back,
                                 std::span<const QRectF> boxes);

/// A pose from a run with no key at its far end, `steps` from its start.
Doubted<Pose> placedIn(const CarriedPose& carried, const QRectF& box, int steps);

} // namespace kinemark
