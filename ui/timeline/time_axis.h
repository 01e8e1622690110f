#pragma once

#include "model/frame.h"

#include <QRectF>
#include <algorithm>
#include <vector>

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

    /// Calls `visit(frames, most)` for each pixel in view, or each frame if those are wider. `values` has one a frame.
    template <class Value, class Visitor> void forEachPeak(const std::vector<Value>& values, Visitor visit) const
    {
        const int stride = std::max(1, static_cast<int>(1 / frameWidth()));
        const FrameRange frames = visibleFrames().intersected({Frame{0}, Frame{static_cast<int>(values.size())}});
        for (Frame frame = frames.first; frame < frames.end; frame = frame + stride) {
            const FrameRange some = frames.intersected({frame, frame + stride});
            visit(some, *std::max_element(values.begin() + some.first.index, values.begin() + some.end.index));
        }
    }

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
