#include "ui/annotate/movement.h"

#include "edit/box_edits.h"
#include "edit/editing.h"
#include "edit/pose_edits.h"
#include "edit/region_edits.h"

namespace kinemark {
namespace {

/// It never turns inside out.
QRectF dragged(QRectF box, Qt::Edges edges, QPointF distance)
{
    if (edges == Qt::Edges()) {
        return box.translated(distance);
    }
    const auto moved = [edges](Qt::Edge edge, double by) { return edges.testFlag(edge) ? by : 0; };
    box = box.adjusted(moved(Qt::LeftEdge, distance.x()), moved(Qt::TopEdge, distance.y()),
                       moved(Qt::RightEdge, distance.x()), moved(Qt::BottomEdge, distance.y()))
              .normalized();
    return {box.topLeft(), box.size().expandedTo({1, 1})};
}

Result<Change> movePerson(const Movement& movement, const Annotations& labels, const Track& track)
{
    const Frame frame = movement.frame;
    const auto box = track.nearestBox(frame);
    const auto pose = movement.takesJoints || !box ? track.poseAt(frame) : std::nullopt;
    if (!box && pose) {
        return moveJoints(labels, track.id, frame, pose->placedJoints(), movement.distance);
    }
    // Only the one in hand shows an outline that can be dragged into place.
    if (!box || (track.id != movement.selection.person && !track.isOn(frame))) {
        return failAbsent(track, frame);
    }
    const QRectF area = dragged(box->rect(), movement.edges, movement.distance);
    return setBox(labels, track.id, frame, area,
                  pose ? std::optional(carried(*pose, box->rect(), area)) : std::nullopt);
}

} // namespace

Result<Change> Movement::change(const Annotations& labels) const
{
    if (const IgnoreRegion* region = selection.region ? labels.find(*selection.region) : nullptr) {
        IgnoreRegion moved = *region;
        for (qsizetype each = 0; each < moved.corners.size(); ++each) {
            moved.corners[each] += corner.value_or(each) == each ? distance : QPointF();
        }
        return putRegion(labels, moved);
    }
    if (selection.person && !selection.joints.isEmpty() && edges == Qt::Edges()) {
        ASSIGN_OR_RETURN(Change moved, moveJoints(labels, *selection.person, frame, selection.joints, distance));
        if (!togglesVisibility) {
            return moved;
        }
        const Annotations there = applied(labels, moved);
        ASSIGN_OR_RETURN(const Change toggled, toggleJointsVisible(there, *selection.person, frame, selection.joints));
        return difference(labels, applied(there, toggled), toggled.title);
    }
    return editEach(labels, selection.people(), [&](const Track& track) { return movePerson(*this, labels, track); });
}

} // namespace kinemark
