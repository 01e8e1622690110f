#pragma once

#include "model/change.h"
#include "ui/annotate/picking.h"

namespace kinemark {

/// Picks people, and drags their boxes, edges and joints.
class SelectTool final : public Tool {
public:
    explicit SelectTool(Workspace& workspace) : m_workspace(workspace) {}

    bool press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void leave() override { m_pointer.reset(); }
    void finish() override;
    bool cancel() override;

    QString hint() const override;
    Qt::CursorShape cursor() const override;
    void decorate(std::vector<Figure>& figures) const override;
    void paint(QPainter& painter, const QTransform& toView) const override;

    /// The joint under the pointer, or else the selected one.
    std::optional<JointIndex> aimedJoint() const;
    void toggleJoint(JointIndex joint);

private:
    struct Drag {
        Grip grip;
        Frame frame;
        QPointF from;
        std::optional<QPointF> distance; ///< Empty until the pointer has really moved.
    };

    /// Worked out afresh, since frames and labels change under a resting pointer.
    std::optional<Grip> hovered() const;
    Result<Change> changeOf(const Drag& drag) const;

    Workspace& m_workspace;
    std::optional<Pointer> m_pointer;
    std::optional<Drag> m_drag;
    std::optional<QPointF> m_emptyPress; ///< In the view. Let go there, it deselects; dragged, it pans.
};

} // namespace kinemark
