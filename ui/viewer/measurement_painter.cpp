#include "ui/viewer/measurement_painter.h"
#include "model/text.h"
#include "ui/style/text_line.h"
#include "ui/style/theme.h"

namespace kinemark {

void MeasurementPainter::paint(QPainter& painter, const Picture& picture, const QRectF& target)
{
    if (!m_picture || !m_picture->sharesPixelsWith(picture)) {
        m_picture = picture;
        m_values = picture.measurements();
        m_range = m_shading.range ? m_shading.range : rangeFor(m_values, m_kind, m_range);
        m_image = shaded(m_values, m_kind, m_shading.map, *m_range);
    }
    // Never smoothed: between a near and a far pixel there is nothing.
    painter.drawImage(target, m_image);
}

QString MeasurementPainter::readingAt(QPointF pointer) const
{
    const QPoint pixel(qFloor(pointer.x()), qFloor(pointer.y()));
    if (!m_values.rect().contains(pixel)) {
        return {};
    }
    const int value = reinterpret_cast<const quint16*>(m_values.constScanLine(pixel.y()))[pixel.x()];
    const QString amount = m_kind == StreamKind::Depth ? filled(Tr::tr("%1 mm"), value) : toText(value);
    return filled(Tr::tr("%1  at %2, %3"), isMeasured(value, m_kind) ? amount : Tr::tr("No depth"), pixel.x(),
                  pixel.y());
}

void MeasurementPainter::paintScale(QPainter& painter, const QRectF& area) const
{
    constexpr int rampWidth = 64;
    const QRectF plate(area.right() - 196, area.bottom() - 24, 190, 18);
    if (!m_range || !area.contains(plate)) {
        return;
    }
    painter.save();
    painter.fillRect(plate, QColor(14, 15, 17, 215));
    const double left = plate.left() + 48;
    for (int step = 0; step < rampWidth; step += 2) {
        const double share = step / (rampWidth - 2.0);
        painter.fillRect(QRectF(left + step, plate.top() + 5, 2, 8),
                         colourAlong(m_shading.map, m_kind == StreamKind::Depth ? share : std::sqrt(share)));
    }
    QFont small = painter.font();
    small.setPixelSize(11);
    painter.setFont(small);
    painter.setPen(darkTheme().text);
    paintLine(painter, QRectF(plate.left(), plate.top(), 43, plate.height()), toText(m_range->least), Qt::AlignRight);
    paintLine(painter, QRectF(left + rampWidth + 5, plate.top(), 72, plate.height()),
              m_kind == StreamKind::Depth ? filled(Tr::tr("%1 mm"), m_range->most) : toText(m_range->most));
    painter.restore();
}

} // namespace kinemark
