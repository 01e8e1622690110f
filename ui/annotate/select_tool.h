#pragma once

#include "ui/annotate/lasso.h"
#include "ui/annotate/movement.h"
#include "ui/annotate/picking.h"

namespace kinemark {

class Commands;

/// Picks people, joints and regions, and drags them.
class SelectTool final : public Tool {
public:
    SelectTool(Workspace& workspace, const Commands& commands) : m_workspace(workspace), m_commands(commands) {}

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

    /// The joint under the pointer, with the others if it is one of the selected; else the selected ones.
    QList<JointIndex> aimedJoints() const;
    void selectNextUnderPointer();

private:
    struct Press {
        Pointer pointer;
        std::optional<Grip> grip;
        Selection before;
        bool hasMoved = false;
    };

    /// Worked out afresh, since frames and labels change under a resting pointer.
    std::optional<Grip> hovered() const;
    bool isWhereClicked(const Pointer& pointer) const;
    void takeHold(const Grip& grip);
    void startDrag(const Press& press);
    void click(const Press& press);
    void rightClick(const std::optional<Grip>& grip);

    Workspace& m_workspace;
    const Commands& m_commands;
    std::optional<Pointer> m_pointer;
    std::optional<Press> m_press;
    std::optional<Movement> m_movement;
    std::optional<Lasso> m_lasso;
    std::optional<std::pair<Frame, QPointF>>
        m_lastClick; ///< In the view. Another one there goes on to the next person.
};

} // namespace kinemark
