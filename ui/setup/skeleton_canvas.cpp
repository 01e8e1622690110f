#include "ui/setup/skeleton_canvas.h"

#include "model/text.h"
#include "render/colours.h"
#include "ui/style/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace kinemark {

SkeletonCanvas::SkeletonCanvas(std::function<Skeleton*()> skeleton) : m_skeleton(std::move(skeleton))
{
    setAccessibleName(Tr::tr("Standing figure"));
    setMinimumSize(180, 200);
}

void SkeletonCanvas::setCurrent(JointIndex joint)
{
    m_current = joint;
    update();
}

QRectF SkeletonCanvas::figureArea() const
{
    QRectF area({}, QSizeF(0.6, 1).scaled(size() - QSize(24, 24), Qt::KeepAspectRatio));
    area.moveCenter(QRectF(rect()).center());
    return area;
}

QPointF SkeletonCanvas::placeOf(JointIndex joint) const
{
    const QPointF share = m_skeleton()->joints.at(joint).restingPlace;
    return figureArea().topLeft() + QPointF(share.x() * figureArea().width(), share.y() * figureArea().height());
}

void SkeletonCanvas::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(darkTheme().stage);
    painter.drawRoundedRect(rect(), 8, 8);
    painter.setBrush(darkTheme().window);
    painter.drawRect(figureArea());
    const Skeleton skeleton = m_skeleton() != nullptr ? *m_skeleton() : Skeleton();
    for (const Bone& bone : skeleton.bones) {
        painter.setPen(QPen(withAlpha(colourOf(skeleton.sideOf(bone)), 170), 2));
        painter.drawLine(placeOf(bone.from), placeOf(bone.to));
    }
    for (JointIndex joint = 0; joint < skeleton.joints.size(); ++joint) {
        painter.setPen(joint == m_current ? QPen(darkTheme().accent, 3) : QPen(darkTheme().stage, 1));
        painter.setBrush(colourOf(skeleton.joints[joint].side));
        painter.drawEllipse(placeOf(joint), joint == m_current ? 7 : 5, joint == m_current ? 7 : 5);
    }
}

void SkeletonCanvas::mousePressEvent(QMouseEvent* event)
{
    m_isDragging = false;
    Skeleton* skeleton = m_skeleton();
    // The last is on top.
    JointIndex joint = skeleton != nullptr ? skeleton->joints.size() - 1 : -1;
    while (joint >= 0 && QLineF(placeOf(joint), event->position()).length() > 9) {
        --joint;
    }
    if (joint >= 0 && event->button() == Qt::LeftButton) {
        m_isDragging = true;
        emit jointClicked(joint);
    } else if (joint >= 0 && m_current >= 0 && joint != m_current) {
        if (skeleton->bones.removeAll(Bone{m_current, joint}) + skeleton->bones.removeAll(Bone{joint, m_current}) ==
            0) {
            skeleton->bones.append({m_current, joint});
        }
        update();
    }
}

void SkeletonCanvas::mouseMoveEvent(QMouseEvent* event)
{
    if (m_isDragging) {
        const QRectF area = figureArea();
        const auto shareOf = [](double offset, double length) { return tidied(std::clamp(offset / length, 0.0, 1.0)); };
        m_skeleton()->joints[m_current].restingPlace = {shareOf(event->position().x() - area.left(), area.width()),
                                                        shareOf(event->position().y() - area.top(), area.height())};
        update();
    }
}

} // namespace kinemark
