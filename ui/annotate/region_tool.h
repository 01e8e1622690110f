#pragma once

#include "ui/viewer/tool.h"

#include <QPolygonF>

namespace kinemark {

class Workspace;

/// Draws an ignore region: a rectangle by a drag, or any shape corner by corner.
class RegionTool final : public Tool {
public:
    explicit RegionTool(Workspace& workspace) : m_workspace(workspace) {}

    bool isDrawing() const { return !m_corners.isEmpty(); }
    void backOneCorner() { m_corners.resize(std::max<qsizetype>(0, m_corners.size() - 1)); }

    bool press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override { m_pointer = pointer.position; }
    void release(const Pointer& pointer) override;
    void leave() override { m_pointer.reset(); }
    void finish() override;
    bool cancel() override;
    QString hint() const override;
    void paint(QPainter& painter, const QTransform& toView) const override;

private:
    Workspace& m_workspace;
    QPolygonF m_corners;
    std::optional<QPointF> m_pointer;
    bool m_isFirstPress = false;
};

} // namespace kinemark
