#include "ui/viewer/guides.h"

#include "render/colours.h"
#include "render/overlay_painter.h"
#include "ui/style/theme.h"

namespace kinemark {

void paintOnionSkin(QPainter& painter, const QTransform& toView, std::span<const Figure> figures, Direction side)
{
    const bool isEarlier = side == Direction::Backward;
    QList<QLineF> bones;
    painter.save();
    painter.setBrush(Qt::NoBrush);
    painter.setPen(
        QPen(isEarlier ? QColor(255, 110, 100) : QColor(110, 240, 150), 0, isEarlier ? Qt::DashLine : Qt::DotLine));
    for (const Figure& figure : figures) {
        if (figure.box) {
            painter.drawRect(toView.mapRect(figure.box->rect()));
        }
        forEachBone(figure, [&](const QLineF& bone, Side) { bones.append(toView.map(bone)); });
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(painter.pen().color(), 0));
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
