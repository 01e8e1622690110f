#include "edit/thinning.h"

#include "edit/editing.h"

#include <numbers>
#include <valarray>

namespace kinemark {
namespace {

using Coordinates = std::valarray<double>;

Coordinates coordinatesOf(const Box& box)
{
    return {box.x, box.y, box.x + box.width, box.y + box.height};
}

Coordinates coordinatesOf(const Pose& pose)
{
    Coordinates values(2 * pose.joints.size());
    for (JointIndex joint = 0; joint < pose.joints.size(); ++joint) {
        values[2 * joint] = pose.joints[joint].isPlaced() ? pose.joints[joint].x : 0;
        values[2 * joint + 1] = pose.joints[joint].isPlaced() ? pose.joints[joint].y : 0;
    }
    return values;
}

/// Whether interpolating from `before` to `after` shows all of `shape` but its position.
bool liesBetween(const Box& before, const Box& shape, const Box& /*after*/)
{
    return before.visible == shape.visible;
}

bool liesBetween(const Pose& before, const Pose& shape, const Pose& after)
{
    return std::ranges::equal(before.joints, shape.joints, {}, &Keypoint::visibility, &Keypoint::visibility) &&
           std::ranges::equal(shape.joints, after.joints, {}, &Keypoint::isPlaced, &Keypoint::isPlaced);
}

/// The furthest key that a straight line from `start` can reach within `tolerance` of all the keys on its way.
/// Each key that is passed narrows the slopes that the line may have.
template <class Shape, class Predicate>
qsizetype furthestReach(const QList<Key<Shape>>& keys, qsizetype start, double tolerance, Predicate mayGo)
{
    // Without a limit, noise about as large as the tolerance would take quadratic time.
    constexpr qsizetype mostMisses = 64;
    const Coordinates origin = coordinatesOf(keys[start].shape);
    Coordinates lowest(-std::numeric_limits<double>::infinity(), origin.size());
    Coordinates highest = -lowest;
    qsizetype reached = start + 1;
    for (qsizetype passed = start + 1; passed + 1 < keys.size() && passed < reached + mostMisses; ++passed) {
        const Key<Shape>& before = keys[passed - 1];
        const Key<Shape>& key = keys[passed];
        const Key<Shape>& goal = keys[passed + 1];
        if (before.next == Link::Gap || key.next == Link::Gap || !liesBetween(before.shape, key.shape, goal.shape) ||
            !mayGo(key.frame)) {
            break;
        }
        const Coordinates offset = coordinatesOf(key.shape) - origin;
        const Coordinates slope =
            (coordinatesOf(goal.shape) - origin) / static_cast<double>(goal.frame - keys[start].frame);
        const int frames = key.frame - keys[start].frame;
        bool isWithin = true;
        for (std::size_t axis = 0; axis < origin.size(); ++axis) {
            lowest[axis] = std::max(lowest[axis], (offset[axis] - tolerance) / frames);
            highest[axis] = std::min(highest[axis], (offset[axis] + tolerance) / frames);
            if (lowest[axis] > highest[axis]) {
                return reached;
            }
            isWithin = isWithin && lowest[axis] <= slope[axis] && slope[axis] <= highest[axis];
        }
        reached = isWithin ? passed + 1 : reached;
    }
    return reached;
}

template <class Shape, class Predicate>
void thin(Channel<Shape>& channel, FrameRange frames, double tolerance, Predicate mayGo)
{
    const auto keys = channel.keysIn(frames);
    typename Channel<Shape>::Keys kept;
    for (qsizetype place = 0; place < keys.size(); place = furthestReach(keys, place, tolerance, mayGo)) {
        kept.append(keys[place]);
        kept.last().origin = Origin::Manual;
    }
    if (kept.size() < keys.size()) {
        channel.replace(frames, kept);
    }
}

} // namespace

Result<Change> thinKeys(const Annotations& clip, TrackId id, FrameRange frames, double tolerance)
{
    return editTrack(clip, id, [&](Track& track) {
        const qsizetype before = track.boxes.keys().size() + track.poses.keys().size();
        thin(track.boxes, frames, tolerance, [](Frame) { return true; });
        // Where the person has no box, only a key shows a pose.
        thin(track.poses, frames, tolerance / std::numbers::sqrt2, [&](Frame frame) { return track.isOn(frame); });
        return filled(Tr::tr("Thin person %1 from %2 keys to %3"), track.header.number, before,
                      track.boxes.keys().size() + track.poses.keys().size());
    });
}

} // namespace kinemark
