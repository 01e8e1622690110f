#pragma once

#include <optional>

namespace kinemark {

/// Turns the times that a container gives its frames, which may be missing, out of order or restart, into
/// times that only rise.
class FrameClock {
public:
    /// Where `mayLeap`, as in joined broadcast streams, a long leap forward is a new clock and not a pause.
    FrameClock(double framesPerSecond, bool mayLeap) : m_period(1 / framesPerSecond), m_mayLeap(mayLeap) {}

    /// The time of the next frame in display order, from its packet's two times in seconds.
    double next(std::optional<double> presentation, std::optional<double> decoding);

private:
    struct Witness {
        std::optional<double> latest;
        int faults = 0;

        void hear(std::optional<double> time);
    };

    double m_period;
    bool m_mayLeap;
    Witness m_presentation;
    Witness m_decoding;
    double m_offset = 0;
    std::optional<double> m_previous;
};

} // namespace kinemark
