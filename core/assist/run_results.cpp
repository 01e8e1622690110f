#include "assist/run_results.h"
#include "assist/fusion.h"

namespace kinemark {
namespace {

template <class Shape> using Shapes = std::map<Frame, Doubted<Shape>>;

template <class Shape> Key<Shape> trackedKey(Frame frame, const Doubted<Shape>& found)
{
    Key<Shape> key{frame, tidied(found.shape), Origin::Tracked};
    if (found.doubt >= notableDoubt) {
        key.extras.add(ExtraName::Doubt, tidied(found.doubt));
    }
    return key;
}

/// The frames from `from` towards `to` that `follower` has reached.
std::vector<Frame> framesReached(const Follower& follower, Frame from, Frame to)
{
    std::vector<Frame> frames;
    const int sign = follower.last() < follower.start() ? -1 : 1;
    for (Frame frame = from; (to - frame) * sign >= 0; frame = frame + sign) {
        if (const int step = (frame - follower.start()) * sign; step < 0 || step >= std::ssize(follower.estimates())) {
            break;
        }
        frames.push_back(frame);
    }
    return frames;
}

std::vector<Estimate> boxRun(const Follower& follower, Frame from, Frame to)
{
    std::vector<Estimate> run;
    for (const Frame frame : framesReached(follower, from, to)) {
        run.push_back(frame == from ? follower.settledOn(frame)
                                    : follower.estimates()[std::abs(frame - follower.start())]);
    }
    return run;
}

std::vector<CarriedPose> poseRun(const Follower& follower, Frame from, Frame to)
{
    std::vector<CarriedPose> run;
    for (const Frame frame : framesReached(follower, from, to)) {
        if (frame != from && !follower.poses().contains(frame)) {
            break;
        }
        run.push_back(frame == from
                          ? CarriedPose{{follower.route().poses.at(frame).joints}, follower.settledOn(frame).box}
                          : follower.poses().at(frame));
    }
    return run;
}

template <class Shape>
void addShapes(Shapes<Shape>& shapes, Frame from, Frame to, const std::vector<Doubted<Shape>>& run)
{
    for (int step = 1; step < std::ssize(run); ++step) {
        shapes.emplace(from + (to < from ? -step : step), run[step]);
    }
}

/// Calls `visit(from, to, hasGoal)` for the way from each key that has free frames ahead of it.
template <class Shape, class Visitor>
void forEachLeg(const std::map<Frame, Shape>& keys, const Follower& follower, Visitor visit)
{
    for (auto key = keys.begin(); key != keys.end(); ++key) {
        const auto before = key == keys.begin() ? keys.end() : std::prev(key);
        const auto goal = follower.last() < follower.start() ? before : std::next(key);
        const Frame to = goal != keys.end() ? goal->first : follower.last();
        if (std::abs(to - key->first) > (goal != keys.end() ? 1 : 0)) {
            visit(key->first, to, goal != keys.end());
        }
    }
}

/// Frames that `boxes` has already stay as they are.
void addBoxes(Shapes<Box>& boxes, const Follower& follower, const Follower* other)
{
    forEachLeg(follower.route().boxes, follower, [&](Frame from, Frame to, bool hasGoal) {
        const std::vector<Estimate> run = boxRun(follower, from, to);
        const std::vector<Estimate> back =
            hasGoal && other != nullptr ? boxRun(*other, to, from) : std::vector<Estimate>();
        const bool meet = std::ssize(run) > std::abs(to - from) && back.size() == run.size();
        addShapes(boxes, from, to, meet ? fused(run, back) : smoothed(run));
    });
}

void addPoses(Shapes<Pose>& poses, const Shapes<Box>& boxes, const Follower& follower, const Follower* other)
{
    forEachLeg(follower.route().poses, follower, [&](Frame from, Frame to, bool hasGoal) {
        const std::vector<CarriedPose> run = poseRun(follower, from, to);
        const std::vector<CarriedPose> back =
            hasGoal && other != nullptr ? poseRun(*other, to, from) : std::vector<CarriedPose>();
        std::vector<QRectF> rooms;
        std::vector<Doubted<Pose>> alone;
        for (int step = 0; step < std::ssize(run); ++step) {
            const auto box = boxes.find(from + (to < from ? -step : step));
            rooms.push_back(box != boxes.end() ? box->second.shape.rect() : run[step].box);
            alone.push_back(placedIn(run[step], rooms.back(), step));
        }
        const bool meet = std::ssize(run) > std::abs(to - from) && back.size() == run.size();
        addShapes(poses, from, to, meet ? fused(run, back, rooms) : alone);
    });
}

} // namespace

RunResult resultOf(const Follower& ahead, const Follower* back)
{
    const Route& route = ahead.route();
    Shapes<Box> boxes;
    for (const auto& [frame, box] : route.boxes) {
        boxes.emplace_hint(boxes.end(), frame, Doubted<Box>{Box::around(ahead.settledOn(frame).box, box.visible)});
    }
    Shapes<Pose> poses;
    addBoxes(boxes, ahead, back);
    if (back != nullptr) {
        addBoxes(boxes, *back, nullptr);
    }
    addPoses(poses, boxes, ahead, back);
    if (back != nullptr) {
        addPoses(poses, boxes, *back, nullptr);
    }
    RunResult result{{route.person, ahead.start()}, ahead.ending().value_or(Ending::Cancelled)};
    for (const auto& [frame, box] : boxes) {
        if (!route.boxes.contains(frame)) {
            result.boxes.append(trackedKey(frame, box));
        }
        if (auto pose = poses.find(frame);
            pose != poses.end() && route.poseFrames.contains(frame) && !route.poses.contains(frame)) {

            result.poses.append(trackedKey(frame, pose->second));
        }
    }
    return result;
}

TrackedKeys latestOf(const Follower& follower, Frame frame)
{
    const Route& route = follower.route();
    TrackedKeys keys{route.person, follower.start()};
    if (!route.boxes.contains(frame) && std::abs(frame - follower.start()) < std::ssize(follower.estimates())) {
        const Estimate estimate = follower.settledOn(frame);
        keys.boxes.append(trackedKey<Box>(frame, {Box::around(estimate.box, !estimate.isHidden)}));
    }
    if (const auto pose = follower.poses().find(frame);
        pose != follower.poses().end() && !route.poses.contains(frame)) {
        keys.poses.append(trackedKey<Pose>(frame, {pose->second.pose}));
    }
    return keys;
}

} // namespace kinemark
