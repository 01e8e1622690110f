#pragma once

#include "review/workflow.h"
#include "ui/timeline/timeline_rows.h"
#include "ui/workspace/workspace.h"

class QPainter;

namespace kinemark {

/// Draws the timeline's rows. Solid is placed or interpolated, ribbed is tracked, hollow is invisible, and a
/// dotted line is a gap; diamonds are box keys and dots are pose keys.
class RowPainter {
public:
    RowPainter(QPainter& painter, const TimeAxis& axis, const Workspace& workspace, std::span<const ReviewItem> review);

    void paint(const TimelineRow& row, double y);

private:
    void paintHeader(const TimelineRow& row, const Track* track, double y);
    void paintStretches(const Track& track, double y);
    void paintKeys(const Track& track, double y);
    void paintActions(const TimelineRow& row, double y);
    void paintReview(const TimelineRow& row, double y);

    QPainter& m_painter;
    const TimeAxis& m_axis;
    const Workspace& m_workspace;
    std::span<const ReviewItem> m_review;
};

} // namespace kinemark
