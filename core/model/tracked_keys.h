#pragma once

#include "model/annotations.h"

namespace kinemark {

/// What a tracker found for one person. Each list is sorted, and has no key on a frame that the tracker was given.
struct TrackedKeys {
    TrackId person;
    Frame start; ///< The frame that it set out from.
    Channel<Box>::Keys boxes;
    Channel<Pose>::Keys poses;
};

/// From here up a frame is worth a look.
inline constexpr double notableDoubt = 0.35;

/// From 0 to 1. A key that somebody has placed or confirmed has none.
template <class Shape> double doubtOf(const Key<Shape>* key)
{
    return key != nullptr && key->origin == Origin::Tracked ? key->extras.value(ExtraName::Doubt).value_or(0) : 0;
}

inline double doubtOn(const Track& track, Frame frame)
{
    return std::max(doubtOf(track.boxes.keyAt(frame)), doubtOf(track.poses.keyAt(frame)));
}

} // namespace kinemark
