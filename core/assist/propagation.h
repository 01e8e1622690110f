#pragma once

#include "assist/route.h"
#include "model/change.h"
#include "model/progress.h"
#include "video/video.h"

namespace kinemark {

enum class Ending { Reached, Lost, LeftPicture, Cut, Cancelled };

struct RunResult : TrackedKeys {
    Ending ending = Ending::Cancelled;
};

struct Pursuit {
    Direction direction = Direction::Forward;
    bool stopsWhenUnsure = false; ///< Also at a cut, and at the picture's edge.
    Annotations bystanders;       ///< The clip's people. Nobody else is taken for one of them.
    /// Gets what has been found on each frame of the way out, on the tracking thread. May be empty.
    std::function<void(Frame, const Picture&, std::vector<TrackedKeys>)> watcher;
};

/// Follows all routes from one decode, on all cores, and then back from their last keys. Their frames must be verified.
/// There is a result for each route, also when it is cancelled.
Result<std::vector<RunResult>> followRoutes(const Video& video, std::span<const Route> routes, const Pursuit& pursuit,
                                            const Progress& progress = {});

/// Tracks every frame between each person's keys, and `framesPastEnd` frames beyond their last. The keys stay.
Result<Annotations> filledByTracking(Video& video, const Annotations& keys, const Schema& schema, int framesPastEnd,
                                     const Progress& progress = {});

/// Gives boxes to the frames of tubes that lack them. The change is empty if there are none.
Result<Change> fillTubes(Video& video, const Annotations& clip, const Schema& schema, const Progress& progress = {});

} // namespace kinemark
