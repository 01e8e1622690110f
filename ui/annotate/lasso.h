#pragma once

#include "ui/viewer/tool.h"
#include "ui/workspace/selection.h"

#include <QPolygonF>

namespace kinemark {

class Workspace;

/// Selects what a drag encloses.
class Lasso {
public:
    enum class Shape {
        Rectangle, ///< Takes the people whose boxes have their middle in it.
        Freehand,  ///< Takes joints of the person in hand; if it holds none of them, people.
    };

    Lasso(Shape shape, QPointF start) : m_shape(shape), m_way({start}) {}

    void extendTo(QPointF position) { m_way.append(position); }
    Selection caught(const Workspace& workspace) const;
    void paint(QPainter& painter, const QTransform& toView) const;

private:
    QPolygonF outline() const;

    Shape m_shape;
    QPolygonF m_way;
};

} // namespace kinemark
