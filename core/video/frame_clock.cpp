#include "video/frame_clock.h"

namespace kinemark {

void FrameClock::Witness::hear(std::optional<double> time)
{
    if (time) {
        faults += latest && *time <= *latest ? 1 : 0;
        latest = time;
    }
}

double FrameClock::next(std::optional<double> presentation, std::optional<double> decoding)
{
    constexpr double longestStepBack = 1;
    constexpr double longestPause = 10;
    m_presentation.hear(presentation);
    m_decoding.hear(decoding);
    // AVI has no presentation times, and those that are guessed for it run out of order.
    const auto stated = m_presentation.faults > m_decoding.faults || !m_presentation.latest ? decoding : presentation;
    if (!m_previous) {
        m_previous = stated.value_or(0);
        return *m_previous;
    }
    const double expected = *m_previous + m_period;
    double time = stated ? *stated + m_offset : expected;
    if (time < *m_previous - longestStepBack || (m_mayLeap && time > *m_previous + longestPause)) {
        m_offset += expected - time;
        time = expected;
    }
    // Frames that share a time each still get a moment on screen.
    m_previous = time > *m_previous ? time : *m_previous + m_period / 2;
    return *m_previous;
}

} // namespace kinemark
