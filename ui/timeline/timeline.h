#pragma once

#include "ui/timeline/end_drag.h"
#include "ui/timeline/filmstrip.h"
#include "ui/timeline/ruler.h"
#include "ui/timeline/timeline_rows.h"

#include <QAbstractScrollArea>

namespace kinemark {

class Commands;
class FilterBox;
class LayerSet;
class ReviewBoard;

/// The ruler and filmstrip, the clip's intervals, and a row for each person.
class Timeline : public QAbstractScrollArea {
    Q_OBJECT

public:
    Timeline(Workspace& workspace, Commands& commands, const ReviewBoard& board, const LayerSet& layers,
             const ViewSet& views);

    const TimeAxis& axis() const { return m_axis; }
    const std::vector<TimelineRow>& rows() const { return m_rows; }
    /// Where a row starts in the viewport.
    double yOf(const TimelineRow& row) const;
    /// A `length` of 0 is the whole clip.
    void showFrames(double first, double length);

signals:
    void predictionClicked(const QString& layer, kinemark::ActionId action);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void scrollContentsBy(int sideways, int down) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    static constexpr int headerWidth = 136;
    static constexpr int filmstripHeight = 34;
    static constexpr int rowsTop = rulerHeight + filmstripHeight + 1;

    struct Hit {
        bool isOnRow = false;
        Selection selection;
        FrameRange frames;            ///< Of the bar, if it is on one.
        std::optional<Direction> end; ///< Backward for the bar's first frame.
        std::optional<std::size_t> layer;
        std::optional<ClipId> view;
    };

    void watch();
    Hit hitAt(QPointF position) const;
    std::vector<FrameRange> barsInView() const;
    /// Null if the open clip has no skeletons.
    const std::vector<float>* motion() const;
    void finishDrag();
    void revealSelection();
    void zoomBy(double factor, double anchorX);
    void layOutRows();
    void layOut();
    void invalidate();
    void drawCanvas();

    Workspace& m_workspace;
    const Commands& m_commands;
    const ReviewBoard& m_board;
    const LayerSet& m_layerSet;
    const ViewSet& m_views;
    std::vector<ShownLayer> m_layers; ///< That the rows were laid out with.
    FilterBox* m_filterBox;
    TimeAxis m_axis;
    Filmstrip m_filmstrip;
    RowLayout m_layout;
    std::vector<TimelineRow> m_rows;
    QPixmap m_canvas; ///< All but the playhead, which moves far more often than the rest changes.
    bool m_isCanvasCurrent = false;
    bool m_isLayingOut = false;
    bool m_isScrubbing = false;
    std::optional<EndDrag> m_endDrag;
};

} // namespace kinemark
