#include "ui/annotate/picking.h"

#include "ui/workspace/workspace.h"

namespace kinemark {
namespace {

constexpr double jointReach = 8;
constexpr double edgeReach = 6;

std::optional<JointIndex> jointNear(const Pose& pose, const Pointer& pointer)
{
    std::optional<JointIndex> nearest;
    double shortest = jointReach;
    for (JointIndex index = 0; index < pose.joints.size(); ++index) {
        const double distance = QLineF(pointer.toView.map(pose.joints[index].point()), pointer.inView()).length();
        if (pose.joints[index].isPlaced() && distance < shortest) {
            shortest = distance;
            nearest = index;
        }
    }
    return nearest;
}

Qt::Edges edgesNear(const QRectF& box, QPointF point)
{
    if (!box.adjusted(-edgeReach, -edgeReach, edgeReach, edgeReach).contains(point)) {
        return {};
    }
    // A small box keeps a middle to be moved by.
    const double sideways = std::min(edgeReach, box.width() / 4);
    const double upright = std::min(edgeReach, box.height() / 4);
    Qt::Edges edges;
    edges.setFlag(Qt::LeftEdge, point.x() < box.left() + sideways);
    edges.setFlag(Qt::RightEdge, point.x() > box.right() - sideways);
    edges.setFlag(Qt::TopEdge, point.y() < box.top() + upright);
    edges.setFlag(Qt::BottomEdge, point.y() > box.bottom() - upright);
    return edges;
}

std::optional<Grip> gripOnSelected(const Track& track, Frame frame, const Pointer& pointer)
{
    if (const auto pose = track.poseAt(frame)) {
        if (const auto joint = jointNear(*pose, pointer)) {
            return Grip{track.id, joint};
        }
    }
    const auto box = track.nearestBox(frame);
    const Qt::Edges edges = box ? edgesNear(pointer.toView.mapRect(box->rect()), pointer.inView()) : Qt::Edges();
    return edges != Qt::Edges() ? std::optional(Grip{.person = track.id, .edges = edges}) : std::nullopt;
}

} // namespace

Qt::CursorShape Grip::cursor() const
{
    const bool sideways = edges.testAnyFlags(Qt::LeftEdge | Qt::RightEdge);
    const bool upright = edges.testAnyFlags(Qt::TopEdge | Qt::BottomEdge);
    if (sideways && upright) {
        return edges.testFlag(Qt::LeftEdge) == edges.testFlag(Qt::TopEdge) ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
    }
    if (sideways || upright) {
        return sideways ? Qt::SizeHorCursor : Qt::SizeVerCursor;
    }
    return joint ? Qt::CrossCursor : Qt::SizeAllCursor;
}

std::optional<Grip> gripAt(const Workspace& workspace, const Pointer& pointer)
{
    const Frame frame = workspace.frame();
    const Track* selected = workspace.selectedTrack();
    if (const auto grip = selected != nullptr ? gripOnSelected(*selected, frame, pointer) : std::nullopt) {
        return grip;
    }
    std::optional<Grip> found;
    double smallest = std::numeric_limits<double>::infinity();
    for (const Track& track : workspace.shownLabels().tracks) {
        const bool isSelected = &track == selected;
        const auto box = isSelected ? track.nearestBox(frame) : track.boxes.at(frame);
        if (!box || !pointer.toView.mapRect(box->rect()).adjusted(-2, -2, 2, 2).contains(pointer.inView())) {
            continue;
        }
        // Among boxes of about one size the selected one stays in hand; a far smaller one can still be reached.
        if (const double area = std::abs(box->width * box->height) / (isSelected ? 2 : 1); area < smallest) {
            smallest = area;
            found = Grip{track.id};
        }
    }
    return found;
}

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

} // namespace kinemark
