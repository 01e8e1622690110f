#include "stats/counts.h"

namespace kinemark {

void Counts::addClip(const Annotations& clip)
{
    const auto addBoxes = [this](const Key<Box>& key, FrameRange frames) {
        boxes += frames.length();
        invisibleBoxes += key.shape.visible ? 0 : frames.length();
    };
    ++clips;
    tracks += clip.tracks.size();
    for (const Track& track : clip.tracks) {
        track.boxes.forEachStretch(FrameRange::everything(), addBoxes);
        track.forEachPose(FrameRange::everything(), [this](Frame, const Pose&) { ++poses; });
    }
    detections += clip.detections.size();
    for (const Detection& detection : clip.detections) {
        if (detection.hasBox) { addBoxes(detection.key, FrameRange::only(detection.key.frame)); }
poses += std::ranges::any_of(detection.pose.joints, &Keypoint::isPlaced) ? 1 : 0;
    }
    for (const Action& action : clip.actions) {
        ++(action.actor ? tubes : intervals);
    }
}

Counts countsOf(const Annotations& clip)
{
    Counts counts;
    counts.addClip(clip);
    return counts;
}

} // namespace kinemark
