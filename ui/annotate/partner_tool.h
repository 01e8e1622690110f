#pragma once

#include "ui/viewer/tool.h"

namespace kinemark {

class Workspace;

/// Waits for a click on the person with whom the selected one is swapped.
class PartnerTool final : public Tool {
public:
    explicit PartnerTool(Workspace& workspace) : m_workspace(workspace) {}

    bool press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override { m_pointer = pointer; }
    void leave() override { m_pointer.reset(); }
    void finish() override { cancel(); }
    bool cancel() override;
    QString hint() const override;
    Qt::CursorShape cursor() const override { return Qt::PointingHandCursor; }
    void decorate(std::vector<Figure>& figures) const override;
    void paint(QPainter& painter, const QTransform& toView) const override;

private:
    const Track* partner() const;

    Workspace& m_workspace;
    std::optional<Pointer> m_pointer;
};

} // namespace kinemark
