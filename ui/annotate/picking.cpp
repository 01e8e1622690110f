#include "ui/annotate/picking.h"

#include "model/lists.h"
#include "ui/workspace/workspace.h"

#include <QPainterPathStroker>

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

bool isUnder(const QRectF& area, const Pointer& pointer)
{
    return pointer.toView.mapRect(area).adjusted(-2, -2, 2, 2).contains(pointer.inView());
}

std::optional<Grip> gripOnCorner(const IgnoreRegion& region, const Pointer& pointer)
{
    for (qsizetype corner = 0; corner < region.corners.size(); ++corner) {
        if (QLineF(pointer.toView.map(region.corners[corner]), pointer.inView()).length() < jointReach) {
            return Grip{.region = region.id, .corner = corner};
        }
    }
    return std::nullopt;
}

/// Only the selected region is held by its inside, which otherwise is for panning.
std::optional<Grip> gripOnRegion(const Workspace& workspace, const Pointer& pointer)
{
    QPainterPathStroker stroker;
    stroker.setWidth(2 * edgeReach);
    for (const IgnoreRegion& region : workspace.shownLabels().regions) {
        if (region.frames.contains(workspace.frame())) {
            QPainterPath outline;
            outline.addPolygon(pointer.toView.map(QPolygonF(region.corners)));
            outline.closeSubpath();
            if (stroker.createStroke(outline).contains(pointer.inView()) ||
                (region.id == workspace.selection().region && outline.contains(pointer.inView()))) {
                return Grip{.region = region.id};
            }
        }
    }
    return std::nullopt;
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
    return joint || corner ? Qt::CrossCursor : Qt::SizeAllCursor;
}

std::vector<std::pair<TrackId, QRectF>> pickablePeople(const Workspace& workspace)
{
    std::vector<std::pair<TrackId, QRectF>> people;
    for (const Track* track : workspace.shownLabels().tracksByNumber()) {
        if (!workspace.setAside().isPickable(track->id)) {
            continue;
        }
        if (const auto box = track->boxes.at(workspace.frame())) {
            people.emplace_back(track->id, box->rect().normalized());
        } else if (const auto pose = track->poseAt(workspace.frame())) {
            people.emplace_back(track->id, pose->bounds());
        }
    }
    return people;
}

QList<TrackId> peopleAt(const Workspace& workspace, const Pointer& pointer)
{
    auto people = pickablePeople(workspace);
    std::erase_if(people, [&](const auto& person) { return !isUnder(person.second, pointer); });
    std::ranges::stable_sort(people, {},
                             [](const auto& person) { return person.second.width() * person.second.height(); });
    return listOf(people, [](const auto& person) { return person.first; });
}

std::optional<Grip> gripAt(const Workspace& workspace, const Pointer& pointer)
{
    const Frame frame = workspace.frame();
    const Track* selected = workspace.selectedTrack();
    auto people = pickablePeople(workspace);
    if (selected != nullptr && workspace.setAside().isPickable(selected->id)) {
        if (const auto grip = gripOnSelected(*selected, frame, pointer)) {
            return grip;
        }
        // The dotted outline of somebody who is not here.
        people.emplace_back(selected->id, selected->nearestBox(frame).value_or(Box()).rect());
    }
    const IgnoreRegion* region = workspace.selectedRegion();
    if (const auto grip =
            region != nullptr && region->frames.contains(frame) ? gripOnCorner(*region, pointer) : std::nullopt) {
        return grip;
    }

    std::optional<Grip> found;
    double smallest = std::numeric_limits<double>::infinity();
    for (const auto& [id, area] : people) {
        // Among boxes of about one size the selected one stays in hand; a far smaller one can still be reached.
        const double size = area.width() * area.height() / (workspace.selection().includes(id) ? 2 : 1);
        if (!area.isNull() && isUnder(area, pointer) && size < smallest) {
            smallest = size;
            found = Grip{id};
        }
    }
    return found ? found : gripOnRegion(workspace, pointer);
}

} // namespace kinemark
