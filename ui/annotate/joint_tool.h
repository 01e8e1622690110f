#pragma once

#include "model/change.h"
#include "ui/viewer/tool.h"

namespace kinemark {

class Workspace;

/// Places the selected person's joints in the skeleton's order. All of them are one undo step.
class JointTool final : public Tool {
public:
    explicit JointTool(Workspace& workspace) : m_workspace(workspace) {}

    /// Completes a pose that has absent joints; otherwise starts from the first joint.
    void begin(const Track& track, std::optional<JointIndex> only = std::nullopt);
    void skipJoint();
    /// False if none has been placed.
    bool backOneJoint();
    std::optional<JointIndex> nextJoint() const;

    bool press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override { m_pointer = pointer.position; }
    void leave() override { m_pointer.reset(); }
    void finish() override;
    bool cancel() override;

    QString hint() const override;
    void paint(QPainter& painter, const QTransform& toView) const override;

private:
    struct Placing {
        TrackId person;
        Frame frame;
        Pose start;
        QList<JointIndex> order;
        QList<Keypoint> placed; ///< For the first joints of `order`.
    };

    void place(const Keypoint& keypoint);
    void advance();
    Result<Change> changeOf(const Placing& placing) const;

    Workspace& m_workspace;
    std::optional<Placing> m_placing;
    std::optional<QPointF> m_pointer;
};

} // namespace kinemark
