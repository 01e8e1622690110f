#pragma once

#include "model/annotations.h"
#include <functional>

namespace kinemark {

/// The rate that stands in for a video's own where there is no video.
inline constexpr double nominalRate = 30;

/// Turns frames into seconds from the first frame, and back.
struct Clock {
    std::function<double(Frame)> secondsAt;
    std::function<Frame(double)> frameAt;

    /// The nominal rate stands in for 0.
    static Clock steady(double framesPerSecond);
    /// From two or more rising times. Beyond them it goes on at their average rate.
    static Clock ofTimes(std::vector<double> times);
    /// The frame whose start is nearest.
    Frame nearest(double seconds) const;
    /// The frames whose start is nearest to each time, and at least one.
    ExactSeconds exactly(double start, double end) const;
};

} // namespace kinemark
