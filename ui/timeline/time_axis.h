#pragma once

#include "model/frame.h"

#include <QRectF>

namespace kinemark {

/// Which frames the timeline shows, and where. A frame is a cell, from `xOf(frame)` to `xOf(frame + 1)`.
class TimeAxis {
public:
    void setExtent(double left, double width, int frameCount);

    double left() const { return m_left; }
    double frameWidth() const { return m_width / shownLength(); }
    double xOf(Frame frame) const { return m_left + (frame.index - m_first) * frameWidth(); }
    double centreOf(Frame frame) const { return xOf(frame) + frameWidth() / 2; }
    /// At least a pixel wide, and cut off just outside the view.
    QRectF span(FrameRange frames, double top, double height) const;
    Frame frameAt(double x) const;
    FrameRange visibleFrames() const;

    double first() const { return m_first; }
    double shownLength() const { return m_length > 0 ? m_length : m_frameCount; }
    void scrollTo(double first);
    void zoomBy(double factor, double anchorX);
    /// Turns the page if `frame` is out of view, and says whether it did.
    bool reveal(Frame frame);
    /// A `length` of 0 is the whole clip.
    void show(double first, double length);
    bool showsAll() const { return m_length == 0; }

private:
    double m_left = 0;
    double m_width = 1;
    int m_frameCount = 1;
    double m_first = 0;
    double m_length = 0; ///< 0 while the whole clip is shown, however long it turns out to be.
};

} // namespace kinemark
