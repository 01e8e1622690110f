#pragma once

#include "render/overlay_painter.h"
#include "ui/review/review_desk.h"
#include <QWidget>

namespace kinemark {

/// The open sample at a glance: crops of its frames with their labels, the suspect ones marked.
class CropGrid : public QWidget {
    Q_OBJECT

public:
    CropGrid(Workspace& workspace, const Commands& commands, ReviewDesk& desk);

    const QList<Crop>& crops() const { return m_crops; }
    CropImage imageOf(const Crop& crop) const { return m_server ? m_server->imageOf(crop) : CropImage(); }
    QRect placeOf(qsizetype cell) const;
    /// Empty if nothing is suspect on the frame.
    QString suspicionOn(Frame frame) const;

signals:
    void frameChosen(kinemark::Frame frame);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void order();
    void showArrived(const Crop& crop);
    void hover(qsizetype cell);
    qsizetype cellAt(QPoint position) const;
    std::vector<Figure> figuresOn(Frame frame) const;
    void paintCell(QPainter& painter, qsizetype cell);

    Workspace& m_workspace;
    const Commands& m_commands;
    ReviewDesk& m_desk;
    OverlayPainter m_overlay;
    QList<Crop> m_crops;
    qsizetype m_hovered = -1;
    std::unique_ptr<CropServer> m_server;
};

} // namespace kinemark
