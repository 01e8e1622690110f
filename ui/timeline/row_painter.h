#pragma once

#include "ui/timeline/timeline_rows.h"
#include "ui/workspace/review_board.h"
#include "ui/workspace/workspace.h"

#include <QImage>

class QPainter;

namespace kinemark {

/// Draws the timeline's rows. Solid is placed or interpolated, ribbed is tracked or inherited, hollow is invisible, and
/// a dotted line is a gap; diamonds are box keys and dots are pose keys.
class RowPainter {
public:
    RowPainter(QPainter& painter, const TimeAxis& axis, const Workspace& workspace, const Survey& survey);

    void paint(const TimelineRow& row, double y);
    /// For a row that has a layer.
    void paint(const TimelineRow& row, double y, const ShownLayer& layer);

private:
    void paintHeader(const TimelineRow& row, const Track* track, double y);
    void paintStretches(const Track& track, double y);
    void paintDoubt(const Track& track, double y);
    void paintPoses(const Track& track, double y);
    void paintKeys(const Track& track, double y);
    void paintBars(const TimelineRow& row, double y);
    void paintBar(const QRectF& bar, const QColor& colour, bool isSelected, const std::function<QString()>& caption);
    void paintErrors(const std::vector<int>& counts, const QRectF& strip);
    void paintReview(const TimelineRow& row, double y);

    QPainter& m_painter;
    const TimeAxis& m_axis;
    const Workspace& m_workspace;
    const Survey& m_survey;
    QImage m_diamond;
    QImage m_dot;
};

} // namespace kinemark
