#pragma once

#include "model/annotations.h"
#include "model/progress.h"
#include "video/video.h"

namespace kinemark {

enum class RunEnding { Reached, Lost, LeftPicture, Cancelled };

/// One box to be followed from `start` to `last`.
struct TrackingRun {
    Frame start;
    Frame last;
    Box box;
    bool stopsWhenUnsure = true; ///< Otherwise a lost box stays where it was.
    std::vector<Box> found;      ///< For the frames after `start`, in the order of travel.
    RunEnding ending = RunEnding::Cancelled;
};

/// Called after each frame on which some run moved, on the tracking thread.
using TrackingListener = std::function<void(Frame, const Picture&)>;

/// Follows all `runs` from one decode, in parallel. Their frames must be verified.
Result<> followRuns(const Video& video, std::span<TrackingRun> runs, Direction direction, const std::stop_token& stop,
                    const TrackingListener& listener = {});

/// The boxes between two keys, from a run out of each that ends on the other. Each run's miss at the far key is
/// spread back along it, and the run that missed less counts more.
std::vector<Box> fused(const TrackingRun& forward, const TrackingRun& backward);

/// Tracks every frame between each track's keys, and `framesPastEnd` frames beyond its last. The keys stay.
Result<Annotations> filledByTracking(Video& video, Annotations keys, int framesPastEnd, const Progress& progress = {});

} // namespace kinemark
