#include "ui/style/text_line.h"

#include <QCache>
#include <QStaticText>

namespace kinemark {
namespace {

/// A `width` of 0 is the whole text.
QStaticText layoutOf(const QPainter& painter, const QString& text, int width, Qt::TextElideMode cut)
{
    // Never freed, since its fonts must not outlive the application object.
    static auto& kept = *new QCache<std::pair<QString, std::pair<QFont, int>>, QStaticText>(4000);
    const std::pair key(text, std::pair(painter.font(), width * 4 + cut));
    if (const QStaticText* known = kept.object(key)) {
        return *known;
    }
    QStaticText layout(width == 0 ? text.simplified()
                                  : painter.fontMetrics().elidedText(text.simplified(), cut, width));
    layout.setTextFormat(Qt::PlainText);
    layout.prepare({}, painter.font());
    kept.insert(key, new QStaticText(layout));
    return layout;
}

} // namespace

double paintLine(QPainter& painter, const QRectF& area, const QString& text, Qt::Alignment side, Qt::TextElideMode cut)
{
    // In steps, so that a width that changes smoothly finds its layout again.
    constexpr int step = 6;
    if (text.isEmpty() || area.width() < step) {
        return 0;
    }
    QStaticText line = layoutOf(painter, text, 0, cut);
    if (line.size().width() > area.width()) {
        line = layoutOf(painter, text, static_cast<int>(area.width()) / step * step, cut);
    }
    const double spare = area.width() - line.size().width();
    const double indent = side == Qt::AlignHCenter ? spare / 2 : 0;
    painter.drawStaticText(QPointF(std::round(area.left() + (side == Qt::AlignRight ? spare : indent)),
                                   std::round(area.center().y() - line.size().height() / 2)),
                           line);
    return line.size().width();
}

} // namespace kinemark
