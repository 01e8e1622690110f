#include "ui/annotate/body_diagram.h"

#include "render/colours.h"
#include "ui/style/theme.h"
#include "ui/workspace/workspace.h"

#include <QMouseEvent>
#include <QPainter>

namespace kinemark {

BodyDiagram::BodyDiagram(Workspace& workspace) : m_workspace(workspace), m_overlay(font())
{
    setAccessibleName(Tr::tr("Joints"));
    setToolTip(Tr::tr("Click a joint to make it invisible or visible, or to place it if it is absent.\nRight click "
                      "makes it absent."));
    setFixedSize(100, 134);
}

QPointF BodyDiagram::placeOf(JointIndex joint) const
{
    const QRectF area = QRectF(rect()).adjusted(8, 8, -8, -6);
    const QPointF resting = m_workspace.selectedSkeleton().joints[joint].restingPlace;
    return area.topLeft() + QPointF(resting.x() * area.width(), resting.y() * area.height());
}

void BodyDiagram::paintEvent(QPaintEvent* /*event*/)
{
    const Skeleton& skeleton = m_workspace.selectedSkeleton();
    const Track* track = m_workspace.selectedTrack();
    const Pose pose = track != nullptr ? track->poseAt(m_workspace.frame()).value_or(Pose()) : Pose();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(darkTheme().window);
    painter.drawRoundedRect(rect(), 6, 6);
    for (const Bone& bone : skeleton.bones) {
        const bool isPlaced = pose.joints.value(bone.from).isPlaced() && pose.joints.value(bone.to).isPlaced();
        painter.setPen(QPen(isPlaced ? withAlpha(colourOf(skeleton.sideOf(bone)), 170) : darkTheme().hover, 2));
        painter.drawLine(placeOf(bone.from), placeOf(bone.to));
    }
    for (JointIndex joint = 0; joint < skeleton.joints.size(); ++joint) {
        if (const Keypoint keypoint = pose.joints.value(joint); keypoint.isPlaced()) {
            m_overlay.paintJoint(painter, placeOf(joint), skeleton.joints[joint].side, keypoint.visibility, 4);
        } else {
            painter.setPen(Qt::NoPen);
            painter.setBrush(darkTheme().faint);
            painter.drawEllipse(placeOf(joint), 2.5, 2.5);
        }
        if (m_workspace.selection().joints.contains(joint)) {
            painter.setPen(QPen(Qt::white, 1.5));
            painter.setBrush(Qt::NoBrush);
            painter.drawEllipse(placeOf(joint), 7.5, 7.5);
        }
    }
    QFont small = font();
    small.setPixelSize(10);
    painter.setFont(small);
    painter.setPen(colourOf(Side::Right));
    painter.drawText(rect().adjusted(7, 0, 0, -5), Qt::AlignLeft | Qt::AlignBottom, Tr::tr("R"));
    painter.setPen(colourOf(Side::Left));
    painter.drawText(rect().adjusted(0, 0, -7, -5), Qt::AlignRight | Qt::AlignBottom, Tr::tr("L"));
}

void BodyDiagram::mousePressEvent(QMouseEvent* event)
{
    constexpr double reach = 9;
    for (JointIndex joint = 0; joint < m_workspace.selectedSkeleton().joints.size(); ++joint) {
        if (QLineF(placeOf(joint), event->position()).length() < reach) {
            emit jointClicked(joint, event->button());
            return;
        }
    }
}

} // namespace kinemark
