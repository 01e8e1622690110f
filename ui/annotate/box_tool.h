#pragma once

#include "ui/viewer/tool.h"

namespace kinemark {

class Workspace;

/// Draws a box by a drag or by two clicks: a new person's, or the selected person's afresh.
class BoxTool final : public Tool {
public:
    explicit BoxTool(Workspace& workspace) : m_workspace(workspace) {}

    bool press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override { m_pointer = pointer.position; }
    void release(const Pointer& pointer) override;
    void leave() override { m_pointer.reset(); }
    /// One corner is no box, so there is nothing to keep.
    void finish() override { m_corner.reset(); }
    bool cancel() override;

    QString hint() const override;
    void paint(QPainter& painter, const QTransform& toView) const override;

private:
    const Track* redrawnTrack() const;

    Workspace& m_workspace;
    std::optional<QPointF> m_pointer;
    std::optional<QPointF> m_corner;
};

} // namespace kinemark
