#pragma once

#include <QPainter>

namespace kinemark {

/// Draws one line of plain text, cut short to fit and centred upright, and gives its width. Layouts are kept, since
/// shaping the same words again would be a quarter of the time that a list or the timeline takes to paint.
double paintLine(QPainter& painter, const QRectF& area, const QString& text, Qt::Alignment side = Qt::AlignLeft,
                 Qt::TextElideMode cut = Qt::ElideRight);

} // namespace kinemark
