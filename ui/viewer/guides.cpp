#include "ui/viewer/guides.h"

#include "render/colours.h"
#include "render/overlay_painter.h"
#include "ui/style/theme.h"

namespace kinemark {

void paintOnionSkin(QPainter& painter, const QTransform& toView, std::span<const Figure> figures, Direction side)
{
    const bool isEarlier = side == Direction::Backward;
    const QColor colour = isEarlier ? QColor(255, 110, 100) : QColor(110, 240, 150);
    QList<QRectF> boxes;
    QList<QLineF> bones;
    for (const Figure& figure : figures) {
        if (figure.box) {
            boxes.append(toView.mapRect(figure.box->rect()) & QRectF(painter.window()).adjusted(-8, -8, 8, 8));
        }
        forEachBone(figure, [&](const QLineF& bone, Side) { bones.append(toView.map(bone)); });
    }
    // Wide lines are stroked as shapes, which only a few figures can afford.
    const double width = figures.size() <= 12 ? 2 : 0;
    painter.save();
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen :
         {QPen(QColor(0, 0, 0, 120), width), QPen(colour, width, isEarlier ? Qt::DashLine : Qt::DotLine)}) {
        painter.setPen(pen);
        painter.drawRects(boxes);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(withAlpha(colour, 200), width * 0.75));
    painter.drawLines(bones);
    painter.restore();
}

void paintTrail(QPainter& painter, const QTransform& toView, const Track& track, Frame frame)
{
    constexpr int reach = 50;
    const QColor colour = colourOf(track.header.number);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const FrameRange half :
         {FrameRange::through(frame, frame + reach), FrameRange::through(frame - reach, frame)}) {
        const QColor shade = withAlpha(colour, half.first == frame ? 120 : 255);
        for (const FrameRange run : track.boxes.runs(half)) {
            QPolygonF way;
            QPolygonF keys;
            track.boxes.forEachShape(run, [&](Frame each, const Box& box, const Key<Box>& key) {
                way.append(toView.map(QPointF(box.rect().center().x(), box.rect().bottom())));
                if (key.frame == each && key.origin == Origin::Manual) {
                    keys.append(way.last());
                }
            });
            painter.setPen(QPen(shade, 2, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
            painter.drawPolyline(way);
            painter.setPen(QPen(shade, 6, Qt::SolidLine, Qt::RoundCap));
            painter.drawPoints(keys);
        }
    }
    painter.restore();
}

} // namespace kinemark
