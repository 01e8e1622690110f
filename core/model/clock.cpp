#include "model/clock.h"
#include <cmath>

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
