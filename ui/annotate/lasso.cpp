#include "ui/annotate/lasso.h"

#include "ui/annotate/picking.h"
#include "ui/style/theme.h"
#include "ui/workspace/workspace.h"

#include <QPainter>

namespace kinemark {

QPolygonF Lasso::outline() const
{
    return m_shape == Shape::Rectangle ? QPolygonF(QRectF(m_way.first(), m_way.last()).normalized()) : m_way;
}

Selection Lasso::caught(const Workspace& workspace) const
{
    const auto holds = [area = outline()](QPointF point) { return area.containsPoint(point, Qt::WindingFill); };
    if (const Track* track = m_shape == Shape::Freehand ? workspace.selectedTrack() : nullptr) {
        const Pose pose = track->poseAt(workspace.frame()).value_or(Pose());
        QList<JointIndex> joints = pose.placedJoints();
        joints.removeIf([&](JointIndex joint) { return !holds(pose.at(joint).point()); });
        if (!joints.isEmpty()) {
            return {.person = track->id, .joints = joints};
        }
    }
    QList<TrackId> people;
    for (const auto& [id, area] : pickablePeople(workspace)) {
        if (holds(area.center())) {
            people.append(id);
        }
    }
    return Selection::of(people);
}

void Lasso::paint(QPainter& painter, const QTransform& toView) const
{
    painter.setRenderHint(QPainter::Antialiasing, m_shape == Shape::Freehand);
    painter.setPen(QPen(Qt::white, 1, Qt::DashLine));
    painter.setBrush(withAlpha(darkTheme().accent, 45));
    painter.drawPolygon(toView.map(outline()), Qt::WindingFill);
}

} // namespace kinemark
