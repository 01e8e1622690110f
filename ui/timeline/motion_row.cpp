#include "ui/timeline/motion_row.h"
#include "ui/style/theme.h"

namespace kinemark {

void paintMotionRow(QPainter& painter, const TimeAxis& axis, const QRectF& row, const std::vector<float>& motion)
{
    const double floor = row.bottom() - 3;
    const int stride = std::max(1, static_cast<int>(1 / axis.frameWidth()));
    const FrameRange frames = axis.visibleFrames().intersected({Frame{0}, Frame{static_cast<int>(motion.size())}});
    if (frames.isEmpty()) {
        return;
    }
    QPolygonF curve;
    for (Frame frame = frames.first; frame < frames.end; frame = frame + stride) {
        const float most = *std::max_element(motion.begin() + frame.index,
                                             motion.begin() + std::min(frame + stride, frames.end).index);
        curve << QPointF(axis.centreOf(frame), floor - most * (row.height() - 6));
    }
    painter.save();
    painter.setClipRect(row.adjusted(axis.left(), 0, 0, 0), Qt::IntersectClip);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(theme().accent, 60));
    painter.drawPolygon(QPolygonF(curve) << QPointF(curve.last().x(), floor) << QPointF(curve.first().x(), floor));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().accent, 0));
    painter.drawPolyline(curve);
    painter.restore();
}

} // namespace kinemark
