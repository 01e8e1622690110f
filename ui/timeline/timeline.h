#pragma once

#include "ui/timeline/filmstrip.h"
#include "ui/timeline/timeline_rows.h"

#include <QAbstractScrollArea>

namespace kinemark {

class ReviewBoard;
class Workspace;

/// The ruler and filmstrip, the clip's intervals, and a row for each person.
class Timeline : public QAbstractScrollArea {
    Q_OBJECT

public:
    Timeline(Workspace& workspace, const ReviewBoard& board);

    const TimeAxis& axis() const { return m_axis; }
    const std::vector<TimelineRow>& rows() const { return m_rows; }
    /// Where a row starts in the viewport.
    double yOf(const TimelineRow& row) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int sideways, int down) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    struct Hit {
        const TimelineRow* row = nullptr;
        std::optional<Action> action;
        std::optional<Direction> end; ///< Backward for the action's first frame.
    };

    void watch();
    Hit hitAt(QPointF position) const;
    void dragEnd(Frame frame);
    void finishDrag();
    void revealSelection();
    void layOut();
    void invalidate();
    void drawCanvas();

    Workspace& m_workspace;
    const ReviewBoard& m_board;
    TimeAxis m_axis;
    Filmstrip m_filmstrip;
    std::vector<TimelineRow> m_rows;
    QPixmap m_canvas; ///< All but the playhead, which moves far more often than the rest changes.
    bool m_isCanvasCurrent = false;
    bool m_isLayingOut = false;
    bool m_isScrubbing = false;
    std::optional<std::pair<Action, Direction>> m_draggedEnd;
};

} // namespace kinemark
