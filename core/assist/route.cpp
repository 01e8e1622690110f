#include "assist/route.h"
#include "edit/box_edits.h"

namespace kinemark {
namespace {

/// Whether the tracker can learn the person from a key. One in an occlusion that it found shows what hides them,
/// whatever somebody has made of its visibility since.
bool showsPerson(const Key<Box>& key)
{
    return key.shape.visible && !key.extras.value(ExtraName::Hidden);
}

/// The nearest frame from `frame` on, in `direction`, from which the person can be learnt; `frame` if there is none.
Frame nearestShowing(const Track& track, Frame frame, Direction direction)
{
    Frame found = frame;
    for (const Key<Box>* key = track.boxes.keyAt(frame); key != nullptr && !showsPerson(*key);) {
        found = found + signOf(direction);
        key = track.boxes.keyAt(found);
    }
    return track.boxes.keyAt(found) != nullptr ? found : frame;
}

/// For a person who has only poses, the room that those take.
std::optional<Box> boxOn(const Track& track, Frame frame)
{
    const auto pose = track.boxes.isEmpty() ? track.poseAt(frame) : std::nullopt;
    if (!pose) {
        return track.boxes.at(frame);
    }
    QRectF bounds;
    for (const JointIndex joint : pose->placedJoints()) {
        bounds |= QRectF(pose->at(joint).point(), QSizeF(1, 1));
    }
    const double margin = std::max(bounds.width(), bounds.height()) / 10 + 2;
    return Box::around(bounds.adjusted(-margin, -margin, margin, margin));
}

void give(Route& route, const Track& track, Frame frame)
{
    if (const auto box = route.frames.contains(frame) ? boxOn(track, frame) : std::nullopt) {
        const Key<Box>* key = track.boxes.keyAt(frame);
        route.boxes.emplace(frame, Box::around(box->rect(), key != nullptr ? showsPerson(*key) : box->visible));
    }
}

/// With the keys that somebody placed, or with all.
Route routeOver(const Track& track, const Schema& schema, FrameRange frames, bool keepsAllKeys)
{
    Route route{.person = track.id, .frames = frames, .skeleton = schema.skeletonOf(track.header.label)};
    for (const Key<Box>& key : track.boxes.keysIn(frames)) {
        if (keepsAllKeys || key.isAuthored()) {
            give(route, track, key.frame);
        }
    }
    for (const Key<Pose>& key : track.poses.keysIn(frames)) {
        if (keepsAllKeys || key.isAuthored()) {
            route.poses.emplace(key.frame, key.shape);
            if (track.boxes.isEmpty()) {
                give(route, track, key.frame);
            }
        }
    }
    return route;
}

void givePose(Route& route, const Track& track, Frame frame)
{
    if (const auto pose = route.frames.contains(frame) ? track.poseAt(frame) : std::nullopt) {
        route.poses.emplace(frame, *pose);
    }
}

/// `frame` with the tracked frames on either side of it, and the keys that bound those.
template <class Shape> FrameRange trackedAround(const Channel<Shape>& channel, Frame frame)
{
    const auto reach = [&](int sign) {
        Frame end = frame;
        const Key<Shape>* key = channel.keyAt(end + sign);
        for (; key != nullptr && key->origin == Origin::Tracked; key = channel.keyAt(end + sign)) {
            end = key->frame;
        }
        return key != nullptr && end != frame ? key->frame : end;
    };
    return FrameRange::through(reach(-1), reach(1));
}

/// The frames of `tubes` on which their actor has no box.
std::vector<FrameRange> gapsIn(const Track& actor, const std::vector<const Action*>& tubes, FrameRange allowed)
{
    std::vector<FrameRange> gaps;
    for (const Action* tube : tubes) {
        const FrameRange wanted = tube->frames.intersected(allowed);
        Frame next = wanted.first;
        std::vector<FrameRange> runs = actor.runs(wanted);
        runs.push_back({wanted.end, wanted.end});
        for (const FrameRange run : runs) {
            if (const FrameRange gap{std::exchange(next, run.end), run.first}; !gap.isEmpty()) {
                appendRun(gaps, gap);
            }
        }
    }
    return gaps;
}

} // namespace

Route routeFrom(const Track& track, const Schema& schema, Frame start, Direction direction, FrameRange allowed)
{
    const int sign = signOf(direction);
    const Frame limit = trackingLimit(track, start, direction, allowed);
    // The key that ends it is part of the way, unless the person was marked as gone in between.
    const Key<Box>* goal = track.boxes.keyAt(limit + sign);
    const bool isLinked = goal != nullptr && limit != start && allowed.contains(goal->frame) && goal->isAuthored();
    const Frame last = isLinked ? goal->frame : limit;
    if (last != start) {
        // Out of an occlusion it sets out from well before, to learn the person's look and speed.
        const Frame showing =
            nearestShowing(track, start, direction == Direction::Forward ? Direction::Backward : Direction::Forward);
        const FrameRange tracked = trackedAround(track.boxes, showing);
        start = showing != start ? tracked.clamped(showing - 20 * sign) : start;
    }
    Route route = routeOver(track, schema, FrameRange::through(std::min(start, last), std::max(start, last)), false);
    give(route, track, start);
    givePose(route, track, start);
    if (!route.poses.empty()) {
        route.poseFrames = direction == Direction::Forward
                               ? FrameRange{route.poses.begin()->first, route.frames.end}
                               : FrameRange::through(route.frames.first, route.poses.rbegin()->first);
    }
    return route;
}

Route routeThroughKeys(const Track& track, const Schema& schema, int framesPastEnd, FrameRange allowed)
{
    const auto extended = [&](FrameRange keys) {
        return keys.isEmpty() ? keys
                              : allowed.intersected({keys.first, keys.end + std::min(framesPastEnd, frameLimit.index)});
    };
    Route route = routeOver(track, schema, extended(track.span()), true);
    route.poseFrames = extended(track.poses.span());
    return route;
}

std::vector<Route> routesThroughTubes(const Annotations& clip, const Schema& schema, FrameRange allowed)
{
    std::vector<Route> routes;
    for (const auto& [actor, tubes] : clip.actionsByActor()) {
        for (const FrameRange gap : actor ? gapsIn(*clip.find(*actor), tubes, allowed) : std::vector<FrameRange>()) {
            const Track& track = *clip.find(*actor);
            const auto beside = [&](Frame frame) {
                return allowed.contains(frame) && track.isOn(frame) ? FrameRange::only(frame) : FrameRange();
            };
            Route route = routeOver(track, schema, gap.united(beside(gap.first - 1)).united(beside(gap.end)), false);
            for (const Frame frame : {gap.first - 1, gap.end}) {
                give(route, track, frame);
                givePose(route, track, frame);
            }
            route.poseFrames = route.poses.empty() ? FrameRange() : route.frames;
            if (!route.boxes.empty()) {
                routes.push_back(std::move(route));
            }
        }
    }
    return routes;
}

std::optional<Route> routeAround(const Annotations& clip, const Schema& schema, const Correction& correction)
{
    const Track* track = clip.find(correction.person);
    if (track == nullptr) {
        return std::nullopt;
    }
    FrameRange boxFrames = correction.isOfBox ? trackedAround(track->boxes, correction.frame) : FrameRange();
    if (boxFrames.length() > 1) {
        const Frame showing = nearestShowing(*track, boxFrames.first, Direction::Backward);
        boxFrames.first = showing != boxFrames.first ? trackedAround(track->boxes, showing).first : showing;
    }
    const auto isTracked = [&](Frame frame) {
        const Key<Pose>* key = track->poses.keyAt(frame);
        return key != nullptr && key->origin == Origin::Tracked;
    };
    // Joints are held to the boxes, so those within the boxes' frames are carried anew, from their own keys.
    FrameRange poseFrames;
    for (const Key<Pose>& key : track->poses.keysIn(boxFrames.united({correction.frame - 1, correction.frame + 2}))) {
        if (isTracked(key.frame) && !poseFrames.contains(key.frame)) {
            poseFrames =
                poseFrames.united(trackedAround(track->poses, key.frame)).united({key.frame - 1, key.frame + 2});
        }
    }
    const auto runs = track->runs(boxFrames.united(poseFrames));
    const auto own = std::ranges::find_if(runs, [&](FrameRange run) { return run.contains(correction.frame); });
    if (own == runs.end() || own->length() == 1) {
        return std::nullopt;
    }
    Route route = routeOver(*track, schema, *own, false);
    for (Frame frame = own->first; frame < own->end; ++frame) {
        const Key<Box>* key = track->boxes.keyAt(frame);
        if (!track->boxes.isEmpty() &&
            (!boxFrames.contains(frame) || key == nullptr || key->origin != Origin::Tracked)) {
            give(route, *track, frame);
        }
        if (isTracked(frame) && poseFrames.contains(frame)) {
            route.poseFrames = route.poseFrames.united(FrameRange::only(frame));
        } else if (track->poses.keyAt(frame) != nullptr) {
            givePose(route, *track, frame);
        }
    }
    return route.boxes.empty() ? std::nullopt : std::optional(route);
}

} // namespace kinemark
