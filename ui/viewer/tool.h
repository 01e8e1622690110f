#pragma once

#include "render/figures.h"

#include <QTransform>

class QPainter;

namespace kinemark {

struct Pointer {
    QPointF position; ///< In picture pixels.
    QTransform toView;
    Qt::MouseButton button = Qt::NoButton;
    Qt::KeyboardModifiers modifiers;

    QPointF inView() const { return toView.map(position); }
    /// And not a drag. `pressedAt` is in the view.
    bool isClickFrom(QPointF pressedAt) const { return (inView() - pressedAt).manhattanLength() <= 4; }
};

/// What the mouse does on the picture. A gesture previews while it runs and submits once.
class Tool {
public:
    virtual ~Tool() = default;

    /// False if there is nothing under the pointer for this tool, so that dragging pans.
    virtual bool press(const Pointer& pointer) = 0;
    /// With or without a button held.
    virtual void move(const Pointer& pointer) = 0;
    virtual void release(const Pointer& /*pointer*/) {}
    virtual void leave() {}
    /// Ends what is under way and keeps it.
    virtual void finish() = 0;
    /// Drops what is under way. False if there was nothing.
    virtual bool cancel() = 0;

    virtual QString hint() const = 0;
    virtual Qt::CursorShape cursor() const { return Qt::CrossCursor; }
    virtual void decorate(std::vector<Figure>& /*figures*/) const {}
    virtual void paint(QPainter& /*painter*/, const QTransform& /*toView*/) const {}
};

/// A few words on a dark plate, kept inside the view.
void paintTag(QPainter& painter, QPointF topLeft, const QString& text, const QColor& ink = Qt::white);

/// A small square to drag by.
void paintHandle(QPainter& painter, QPointF centre);
/// Lines through `point` across the whole view.
void paintCrosshair(QPainter& painter, QPoint point);

} // namespace kinemark
