#include "ui/timeline/time_axis.h"

#include <cmath>

namespace kinemark {

void TimeAxis::setExtent(double left, double width, int frameCount)
{
    m_left = left;
    m_width = std::max(1.0, width);
    m_frameCount = std::max(1, frameCount);
    m_length = m_length < m_frameCount ? m_length : 0;
    scrollTo(m_first);
}

QRectF TimeAxis::span(FrameRange frames, double top, double height) const
{
    constexpr double overhang = 16;
    const double from = std::clamp(xOf(frames.first), m_left - overhang, m_left + m_width + overhang);
    const double to = std::clamp(xOf(frames.end), m_left - overhang, m_left + m_width + overhang);
    return {from, top, std::max(1.0, to - from), height};
}

Frame TimeAxis::frameAt(double x) const
{
    return {static_cast<int>(std::clamp(std::floor(m_first + (x - m_left) / frameWidth()), 0.0, m_frameCount - 1.0))};
}

FrameRange TimeAxis::visibleFrames() const
{
    return FrameRange::through(frameAt(m_left), frameAt(m_left + m_width));
}

void TimeAxis::scrollTo(double first)
{
    m_first = std::clamp(first, 0.0, m_frameCount - shownLength());
}

void TimeAxis::zoomBy(double factor, double anchorX)
{
    constexpr double widestFrame = 64;
    const double share = (anchorX - m_left) / m_width;
    const double held = m_first + share * shownLength();
    const double length = std::max(shownLength() / factor, m_width / widestFrame);
    m_length = length < m_frameCount ? length : 0;
    scrollTo(held - share * shownLength());
}

bool TimeAxis::reveal(Frame frame)
{
    const double before = m_first;
    if (frame.index + 1 <= m_first) {
        scrollTo(frame.index - shownLength() * 0.85);
    } else if (frame.index >= m_first + shownLength()) {
        scrollTo(frame.index - shownLength() * 0.15);
    }
    return m_first != before;
}

void TimeAxis::show(double first, double length)
{
    m_length = length >= 1 && length < m_frameCount ? length : 0;
    scrollTo(first);
}

} // namespace kinemark
