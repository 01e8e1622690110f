#include "ui/viewer/tool.h"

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

} // namespace kinemark
