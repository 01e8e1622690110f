#pragma once

#include "report/report.h"
#include <QRectF>
#include <vector>

namespace kinemark {

/// What a click on a chart means.
struct ChartPlace {
    qsizetype series = 0;
    qsizetype index = 0; ///< Of the category, or of the curve's point.

    bool operator==(const ChartPlace&) const = default;
};

/// A filled rectangle; with `points` a line through them; with `text`, that text inside `area`.
struct Mark {
    QRectF area;
    Ink ink = Ink::Text;
    double opacity = 1;
    QList<QPointF> points;
    QString text;
    Qt::Alignment alignment = Qt::AlignLeft;
    bool isUpright = false; ///< Text that runs upwards.
    QString tip;
    std::optional<ChartPlace> place;
};

/// A chart, laid out once for the window and for HTML.
struct Drawing {
    static constexpr int fontPixels = 12;

    QSizeF size;
    std::vector<Mark> marks;
};

Drawing drawingOf(const Chart& chart, double width);

} // namespace kinemark
