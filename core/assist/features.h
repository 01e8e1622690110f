#pragma once

#include <opencv2/core.hpp>

namespace kinemark {

inline constexpr int cellPixels = 4;
inline constexpr int channelCount = 16;

/// What each cell of a patch looks like: its edges by direction, its colour, and how like the person's that is.
using Features = cv::Mat_<cv::Vec<float, channelCount>>;

/// Of a marked patch. Its outermost half cell is only context: N cells take N + 1 cells' pixels.
Features featuresOf(const cv::Mat4f& patch);

} // namespace kinemark
