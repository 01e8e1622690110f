#pragma once

#include "assist/features.h"
#include <span>

namespace kinemark {

/// The score of `filter` at each place where it fits into `features`. There must be at least 6 across.
cv::Mat1f responseOf(const Features& features, const Features& filter);

/// A view of a person in the middle of their surroundings.
struct Example {
    Features features;
    float weight = 0;
};

/// Moves `filter` towards scoring 1 in the middle of each example, and at most 0 away from it. Its height is even.
void train(Features& filter, std::span<const Example> examples, int rounds);

} // namespace kinemark
