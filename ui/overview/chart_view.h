#pragma once

#include "report/drawing.h"
#include <QWidget>

namespace kinemark {

QColor colourOf(Ink ink);

class ChartView : public QWidget {
    Q_OBJECT

public:
    explicit ChartView(Chart chart, bool isClickable = false);

    const Chart& chart() const { return m_chart; }
    /// Where a click means `place`.
    std::optional<QPoint> positionOf(ChartPlace place) const;

signals:
    void clicked(kinemark::ChartPlace place);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// For a curve, its place names the nearest point.
    std::optional<Mark> markAt(QPointF position) const;

    Chart m_chart;
    bool m_isClickable;
    Drawing m_drawing;
    qsizetype m_keyed = -1; ///< The place that the arrow keys are on.
};

} // namespace kinemark
