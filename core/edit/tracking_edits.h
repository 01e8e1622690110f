#pragma once

#include "model/change.h"
#include "model/result.h"
#include "model/tracked_keys.h"

namespace kinemark {

/// Stores what a tracker found. Keys that somebody placed, their choice of visibility, and their marks of "no pose"
/// stay.
Result<Change> addTracked(const Annotations& clip, const std::vector<TrackedKeys>& found);

/// The frame with the most doubt in each doubtful stretch of a person.
struct DoubtfulFrame {
    TrackId person;
    Frame frame;
    double doubt = 0;
};

/// The most doubtful first.
std::vector<DoubtfulFrame> doubtfulFrames(const Annotations& clip);

} // namespace kinemark
