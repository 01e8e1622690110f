#pragma once

#include "model/annotations.h"

namespace kinemark {

/// Boxes and poses count once for each frame on which they exist, as an export writes them.
struct Counts {
    std::int64_t clips = 0;
    std::int64_t tracks = 0;
    std::int64_t boxes = 0; ///< Detections included.
    std::int64_t invisibleBoxes = 0;
    std::int64_t detections = 0;
    std::int64_t poses = 0;
    std::int64_t tubes = 0;
    std::int64_t intervals = 0;

    std::int64_t actions() const { return tubes + intervals; }
    void addClip(const Annotations& clip);
    Counts& operator+=(const Counts& other);
};

Counts countsOf(const Annotations& clip);
/// "19 people, 4650 boxes": only what there is.
QString describe(const Counts& counts);

} // namespace kinemark
