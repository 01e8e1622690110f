#include "model/annotations.h"

namespace kinemark {

std::optional<Pose> Track::poseAt(Frame frame) const
{
    std::optional<Pose> found;
    forEachPose(FrameRange::only(frame), [&](Frame, const Pose& pose) { found = pose; });
    return found;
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
    std::ranges::stable_sort(found, {}, [](const Action* action) { return action->frames.first; });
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

FrameRange Annotations::span() const
{
    FrameRange range;
    for (const Track& track : tracks) {
        range = range.united(track.span());
    }
    for (const Action& action : actions) {
        range = range.united(action.frames);
    }
    if (!detections.isEmpty()) {
        range = range.united(FrameRange::through(detections.first().key.frame, detections.last().key.frame));
    }
    return range;
}

} // namespace kinemark
