#pragma once

#include "model/annotations.h"

namespace kinemark {

struct LinkOptions {
    double leastOverlap = 0.3;
    std::optional<double> leastConfidence;
    int longestGap = 0;    ///< Frames without a detection that a track may go on over.
    int shortestTrack = 2; ///< In detections.
};

struct Linked {
    Annotations labels;
    qsizetype droppedCount = 0; ///< Detections that were too unsure, or whose track was too short.
};

/// The IOU tracker: each detection goes on the track whose last box it overlaps. Detections of an action class link
/// only with their like, and become tubes. Tracks that `labels` has already are kept.
Linked linkDetections(const Annotations& labels, const LinkOptions& options);

} // namespace kinemark
