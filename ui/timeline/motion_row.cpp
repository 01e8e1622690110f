#include "ui/timeline/motion_row.h"
#include "ui/style/theme.h"

namespace kinemark {

void paintMotionRow(QPainter& painter, const TimeAxis& axis, const QRectF& row, const std::vector<float>& motion)
{
    const double floor = row.bottom() - 3;
    QPolygonF curve;
    axis.forEachPeak(motion, [&](FrameRange frames, float most) {
        curve << QPointF(axis.centreOf(frames.first), floor - most * (row.height() - 6));
    });
    if (curve.isEmpty()) {
        return;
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
