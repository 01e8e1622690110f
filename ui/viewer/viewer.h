#pragma once

#include "render/overlay_painter.h"
#include "ui/viewer/picture_painter.h"
#include "ui/viewer/tool.h"
#include "ui/viewer/view_transform.h"

#include <QWidget>

namespace kinemark {

class Commands;
class Workspace;

/// The picture with its overlay, which is always drawn for the frame of that picture.
class Viewer : public QWidget {
    Q_OBJECT

public:
    Viewer(Workspace& workspace, Commands& commands);

    /// Null for the resting tool.
    void setTool(Tool* tool);
    void setRestingTool(Tool* tool);
    /// The picture can stand several times side by side, with one zoom.
    void setPaneCount(int count);
    /// Where the last click was.
    int clickedPane() const { return m_clickedPane; }
    /// Gets the labels' figures for a pane, changes and adds to them, and gives words for its corner.
    using Dresser = std::function<QString(int pane, std::vector<Figure>& figures)>;
    void setDresser(Dresser dresser) { m_dresser = std::move(dresser); }
    /// Paints over the labels, with the way from picture pixels to the view.
    using Overlay = std::function<void(QPainter&, const QTransform&)>;
    void addOverlay(Overlay overlay) { m_overlays.push_back(std::move(overlay)); }
    /// Other labels, shown in the place of the clip's.
    struct StandIn {
        Annotations labels;
        std::optional<TrackId> person; ///< Stands for the selection.
        QString notice;
    };
    void setStandIn(std::optional<StandIn> standIn);
    void setExposure(Exposure exposure);
    PicturePainter& picturePainter() { return m_picture; }
    const ViewTransform& transform() const { return m_transform; }
    void restoreView(double zoom, QPointF centre);

signals:
    void zoomChanged();
    void toolUsed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void bindCommands(Commands& commands);
    void takeSizes();
    void followSelection(bool zooms);
    void viewMoved();
    void toolActed();
    const Annotations& labels() const;
    std::vector<Figure> figures() const;
    QRect placeOfPane(int pane) const;
    int paneAt(QPointF position) const;
    QPointF inPane(QPointF position) const { return position - placeOfPane(paneAt(position)).topLeft(); }
    void paintPane(QPainter& painter, int pane);
    /// Gives the words for the pane's corner.
    QString paintLabels(QPainter& painter, int pane);
    void paintGuides(QPainter& painter) const;
    /// What the user should know about the picture and its labels. Empty if nothing.
    QString notice() const;
    Pointer pointerOf(const QMouseEvent& event) const;

    Workspace& m_workspace;
    const Commands& m_commands;
    ViewTransform m_transform;
    PicturePainter m_picture;
    OverlayPainter m_overlay;
    std::optional<std::pair<Frame, QTransform>> m_paintedScene;
    Tool* m_tool = nullptr;
    Tool* m_restingTool = nullptr;
    std::vector<Overlay> m_overlays;
    Dresser m_dresser;
    int m_paneCount = 1;
    int m_clickedPane = 0;
    std::optional<StandIn> m_standIn;
    QAction* m_follow;

    std::optional<QPointF> m_panFrom;
};

} // namespace kinemark
