#pragma once

#include "tests/bench/video/watched_window.h"

namespace kinemark::bench {

/// From the input until the window had painted that frame: in any form, and exactly.
struct Latencies {
    Timings shown;
    Timings exact; ///< A frame that was left before it became exact counts as infinite.
};

void openAndVerify(WatchedWindow& application, const QString& path);
/// Holds D down from `start`, at 30 repeats a second.
Latencies stepBack(WatchedWindow& application, Frame start, int steps);
/// Drags the playhead to each target, 60 a second.
Timings scrub(WatchedWindow& application, std::span<const Frame> targets);
void play(WatchedWindow& application, FrameRange frames, Direction direction, double speed);
void paintCrowd(WatchedWindow& application, Frame start);

} // namespace kinemark::bench
