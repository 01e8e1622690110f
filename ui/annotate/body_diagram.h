#pragma once

#include "render/overlay_painter.h"

#include <QWidget>

namespace kinemark {

class Workspace;

/// The selected person's joints on a figure that faces the viewer: solid is visible, hollow invisible, faint absent.
class BodyDiagram : public QWidget {
    Q_OBJECT

public:
    explicit BodyDiagram(Workspace& workspace);

signals:
    void jointClicked(kinemark::JointIndex joint, Qt::MouseButton button);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QPointF placeOf(JointIndex joint) const;

    Workspace& m_workspace;
    OverlayPainter m_overlay;
};

} // namespace kinemark
