#include "model/annotations.h"

namespace kinemark {
namespace {

void sortByStart(std::vector<const Action*>& actions)
{
    std::ranges::stable_sort(actions, {}, [](const Action* action) { return action->frames.first; });
}

} // namespace

std::optional<Pose> Track::poseAt(Frame frame) const
{
    std::optional<Pose> found;
    forEachPose(FrameRange::only(frame), [&](Frame, const Pose& pose) { found = pose; });
    return found;
}

FrameRange Track::poselessAround(Frame frame) const
{
    const auto marks = [](const Key<Pose>* key) { return key != nullptr && !key->shape.isSeen(); };
    const Key<Pose>* first = poses.keyBefore(frame + 1);
    if (!marks(first) || !poses.at(frame)) {
        return {};
    }
    const Key<Pose>* last = first;
    while (marks(poses.keyBefore(first->frame)) && poses.keyBefore(first->frame)->next == Link::Linear) {
        first = poses.keyBefore(first->frame);
    }
    while (last->next == Link::Linear && marks(poses.keyAfter(last->frame))) {
        last = poses.keyAfter(last->frame);
    }
    return FrameRange::through(first->frame, std::max(frame, last->frame));
}

std::optional<Box> Track::nearestBox(Frame frame) const
{
    if (auto box = boxes.at(frame); box || boxes.isEmpty()) {
        return box;
    }
    const Key<Box>* earlier = boxes.keyBefore(frame);
    return earlier != nullptr ? earlier->shape : boxes.keys().first().shape;
}

const Track* Annotations::find(PersonNumber number) const
{
    const auto found = std::ranges::find(tracks, number, [](const Track& track) { return track.header.number; });
    return found == tracks.end() ? nullptr : &*found;
}

std::vector<const Track*> Annotations::tracksByNumber() const
{
    std::vector<const Track*> sorted;
    sorted.reserve(tracks.size());
    for (const Track& track : tracks) {
        sorted.push_back(&track);
    }
    std::ranges::sort(sorted, {}, [](const Track* track) { return track->header.number; });
    return sorted;
}

std::vector<const Action*> Annotations::actionsOf(std::optional<TrackId> actor) const
{
    std::vector<const Action*> found;
    for (const Action& action : actions) {
        if (action.actor == actor) {
            found.push_back(&action);
        }
    }
    sortByStart(found);
    return found;
}

std::map<std::optional<TrackId>, std::vector<const Action*>> Annotations::actionsByActor() const
{
    std::map<std::optional<TrackId>, std::vector<const Action*>> found;
    for (const Action& action : actions) {
        found[action.actor].push_back(&action);
    }
    for (auto& own : found) {
        sortByStart(own.second);
    }
    return found;
}

std::span<const Detection> Annotations::detectionsIn(FrameRange range) const
{
    const auto first = lowerBound(detections, std::pair{range.first, DetectionId{}});
    const auto end = lowerBound(detections, std::pair{range.end, DetectionId{}});
    return {detections.constData() + (first - detections.begin()), static_cast<std::size_t>(end - first)};
}

PersonNumber Annotations::unusedNumber() const
{
    std::int64_t highest = 0;
    for (const Track& track : tracks) {
        highest = std::max(highest, track.header.number.value);
    }
    return {highest + 1};
}

qsizetype Annotations::shapeCount() const
{
    qsizetype count = detections.size();
    for (const Track& track : tracks) {
        count += track.boxes.keys().size() + track.poses.keys().size();
    }
    return count;
}

FrameRange Annotations::span() const
{
    FrameRange range;
    for (const Track& track : tracks) {
        range = range.united(track.span());
    }
    for (const Action& action : actions) {
        range = range.united(action.frames);
    }
    for (const IgnoreRegion& region : regions) {
        range = range.united(region.frames);
    }
    if (!detections.isEmpty()) {
        range = range.united(FrameRange::through(detections.first().key.frame, detections.last().key.frame));
    }
    return range;
}

} // namespace kinemark
