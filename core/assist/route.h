#pragma once

#include "model/schema.h"
#include "model/tracked_keys.h"

namespace kinemark {

/// Frames of one person to be tracked, and the shapes on them that are certain.
struct Route {
    TrackId person;
    FrameRange frames;
    std::map<Frame, Box> boxes;  ///< At least one.
    FrameRange poseFrames;       ///< Where joints are wanted.
    std::map<Frame, Pose> poses; ///< One without joints ends them.
    Skeleton skeleton;

    bool operator==(const Route&) const = default;
};

/// From `start`, where the person is, or from before if they are hidden there, to the next key that somebody placed or
/// to the end of `allowed`.
Route routeFrom(const Track& track, const Schema& schema, Frame start, Direction direction, FrameRange allowed);

/// All between the person's keys, and `framesPastEnd` more.
Route routeThroughKeys(const Track& track, const Schema& schema, int framesPastEnd, FrameRange allowed);

/// Over the frames of tubes that lack a box, from the boxes beside them.
std::vector<Route> routesThroughTubes(const Annotations& clip, const Schema& schema, FrameRange allowed);

/// Which of a person's shapes have been corrected on a frame.
struct Correction {
    TrackId person;
    Frame frame;
    bool isOfBox = false;

    bool operator<(const Correction& other) const
    {
        return std::tie(person, frame, isOfBox) < std::tie(other.person, other.frame, other.isOfBox);
    }
};

/// Over the tracked frames on either side of a correction. Empty if there are none.
std::optional<Route> routeAround(const Annotations& clip, const Schema& schema, const Correction& correction);

} // namespace kinemark
