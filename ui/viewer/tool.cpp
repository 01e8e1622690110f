#include "ui/viewer/tool.h"

#include "ui/style/theme.h"

#include <QPainter>

namespace kinemark {

void paintTag(QPainter& painter, QPointF topLeft, const QString& text, const QColor& ink)
{
    QRectF plate(topLeft, QSizeF(painter.fontMetrics().horizontalAdvance(text) + 16, 24));
    plate.moveRight(std::min<double>(plate.right(), painter.window().right()));
    plate.moveBottom(std::min<double>(plate.bottom(), painter.window().bottom()));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(14, 15, 17, 215));
    painter.drawRoundedRect(plate, 5, 5);
    painter.setPen(ink);
    painter.drawText(plate, Qt::AlignCenter, text);
    painter.restore();
}

void paintHandle(QPainter& painter, QPointF centre)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(darkTheme().stage, 1));
    painter.setBrush(Qt::white);
    painter.drawRoundedRect(QRectF(centre - QPointF(3.5, 3.5), QSizeF(7, 7)), 1.5, 1.5);
}

void paintCrosshair(QPainter& painter, QPoint point)
{
    for (const auto& [shift, colour] :
         {std::pair(1, withAlpha(Qt::black, 90)), std::pair(0, withAlpha(Qt::white, 170))}) {
        painter.fillRect(point.x() + shift, 0, 1, painter.window().height(), colour);
        painter.fillRect(0, point.y() + shift, painter.window().width(), 1, colour);
    }
}

} // namespace kinemark
