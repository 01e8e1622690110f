#pragma once

#include "tests/bench/common/watched_window.h"

namespace kinemark::bench {

void openAndVerify(WatchedWindow& application, const QString& path);
/// Holds D down from `start`, at 30 repeats a second.
Timings stepBack(WatchedWindow& application, Frame start, int steps);
/// Drags the playhead to each target, 60 a second.
Timings scrub(WatchedWindow& application, std::span<const Frame> targets);
void play(WatchedWindow& application, FrameRange frames, Direction direction, double speed);
void paintCrowd(WatchedWindow& application, Frame start);

} // namespace kinemark::bench
