#pragma once

#include "model/skeleton.h"

#include <QWidget>

#include <functional>

namespace kinemark {

/// A skeleton's standing figure. Dragging a joint moves it; a right click adds or removes its bone to the current one.
class SkeletonCanvas : public QWidget {
    Q_OBJECT

public:
    /// `skeleton` gives null if there is none.
    explicit SkeletonCanvas(std::function<Skeleton*()> skeleton);

    void setCurrent(JointIndex joint);
    QPointF placeOf(JointIndex joint) const;

signals:
    void jointClicked(kinemark::JointIndex joint);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRectF figureArea() const;

    std::function<Skeleton*()> m_skeleton;
    JointIndex m_current = -1;
    bool m_isDragging = false;
};

} // namespace kinemark
