#include "ui/annotate/joint_tool.h"

#include "edit/pose_edits.h"
#include "render/colours.h"
#include "ui/workspace/key_map.h"
#include "ui/workspace/workspace.h"

namespace kinemark {

void JointTool::begin(const Track& track, std::optional<JointIndex> only)
{
    Placing placing{track.id, m_workspace.frame(), track.poseAt(m_workspace.frame()).value_or(Pose())};
    placing.start.joints.resize(m_workspace.selectedSkeleton().joints.size());
    const bool isComplete = std::ranges::all_of(std::as_const(placing.start.joints), &Keypoint::isPlaced);
    for (JointIndex joint = 0; joint < placing.start.joints.size(); ++joint) {
        if (isComplete || !placing.start.joints.at(joint).isPlaced()) {
            placing.order.append(joint);
        }
    }
    placing.order = only ? QList{*only} : placing.order;
    m_placing = std::move(placing);
    m_workspace.setTool(ToolKind::PlaceJoints);
    advance();
}

std::optional<JointIndex> JointTool::nextJoint() const
{
    return m_placing && m_placing->placed.size() < m_placing->order.size()
               ? std::optional(m_placing->order[m_placing->placed.size()])
               : std::nullopt;
}

Result<Change> JointTool::changeOf(const Placing& placing) const
{
    Pose pose = placing.start;
    for (qsizetype step = 0; step < placing.placed.size(); ++step) {
        pose.joints[placing.order[step]] = placing.placed[step];
    }
    return setPose(m_workspace.labels(), placing.person, placing.frame, pose);
}

void JointTool::advance()
{
    if (!nextJoint()) {
        finish();
        return;
    }
    // The body diagram shows the selected joint.
    m_workspace.select({.person = m_placing->person, .joints = {*nextJoint()}});
    m_workspace.preview(changeOf(*m_placing));
}

void JointTool::place(const Keypoint& keypoint)
{
    if (m_placing) {
        m_placing->placed.append(keypoint);
        advance();
    }
}

void JointTool::skipJoint()
{
    place({});
}

bool JointTool::backOneJoint()
{
    if (!m_placing || m_placing->placed.isEmpty()) {
        return false;
    }
    m_placing->placed.removeLast();
    advance();
    return true;
}

bool JointTool::press(const Pointer& pointer)
{
    m_pointer = pointer.position;
    place({tidied(pointer.position.x()), tidied(pointer.position.y()),
           pointer.button == Qt::RightButton ? Visibility::Invisible : Visibility::Visible});
    return true;
}

void JointTool::finish()
{
    if (const auto placing = m_placing; cancel() && !placing->placed.isEmpty()) {
        m_workspace.submit(changeOf(*placing));
    }
}

bool JointTool::cancel()
{
    const auto placing = std::exchange(m_placing, std::nullopt);
    if (placing) {
        m_workspace.endPreview();
        // One Delete too many while leaving joints out must find a joint, and not the whole person.
        const bool wasSkipping = !placing->placed.isEmpty() && !placing->placed.last().isPlaced();
        m_workspace.select(
            {.person = placing->person,
             .joints = wasSkipping ? QList{placing->order[placing->placed.size() - 1]} : QList<JointIndex>()});
        m_workspace.setTool(ToolKind::Select);
    }
    return placing.has_value();
}

QString JointTool::hint() const
{
    return filled(withKeys(Tr::tr("Click the %1  ·  right click: invisible  ·  {Delete}: absent  ·  {BackOneJoint}: "
                                  "back one  ·  {MakeInterval}: done  ·  {Cancel}: cancel")),
                  m_workspace.selectedSkeleton().joints.value(nextJoint().value_or(0)).name);
}

void JointTool::paint(QPainter& painter, const QTransform& toView) const
{
    if (const auto next = nextJoint(); next && m_pointer) {
        const Joint joint = m_workspace.selectedSkeleton().joints.value(*next);
        paintTag(painter, toView.map(*m_pointer) + QPointF(16, 14),
                 filled("%1  %2/%3", joint.name, m_placing->placed.size() + 1, m_placing->order.size()),
                 colourOf(joint.side));
    }
}

} // namespace kinemark
