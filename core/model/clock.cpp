#include "model/clock.h"
#include <cmath>
#include <memory>

namespace kinemark {

Clock Clock::steady(double givenRate)
{
    const double framesPerSecond = givenRate > 0 ? givenRate : nominalRate;
    return {[framesPerSecond](Frame frame) { return frame.index / framesPerSecond; },
            [framesPerSecond](double seconds) {
                return Frame{static_cast<int>(
                    std::clamp<double>(std::floor(seconds * framesPerSecond + 1e-6), 0, frameLimit.index - 2))};
            }};
}

Clock Clock::ofTimes(std::vector<double> times)
{
    const Frame last{static_cast<int>(times.size()) - 1};
    const Clock beyond = steady(last.index / times.back());
    const auto shared = std::make_shared<const std::vector<double>>(std::move(times));
    return {[=](Frame frame) { return frame <= last ? shared->at(std::max(0, frame.index)) : beyond.secondsAt(frame); },
            [=](double seconds) {
                const auto later =
                    static_cast<int>(std::ranges::upper_bound(*shared, seconds + 1e-6) - shared->begin());
                return seconds > shared->back() ? beyond.frameAt(seconds) : Frame{std::max(0, later - 1)};
            }};
}

Frame Clock::nearest(double seconds) const
{
    const Frame frame = frameAt(seconds);
    return seconds - secondsAt(frame) <= secondsAt(frame + 1) - seconds ? frame : frame + 1;
}

ExactSeconds Clock::exactly(double start, double end) const
{
    return {start, end, {nearest(start), std::max(nearest(end), nearest(start) + 1)}};
}

} // namespace kinemark
