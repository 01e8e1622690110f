#pragma once

#include "tests/bench/common/watched_window.h"

namespace kinemark::bench {

// Each sends real key and mouse events, and times them until the painted window has been handed over.

void open(WatchedWindow& application, const QString& project, const char* title);
void stepAndDrag(WatchedWindow& application);
void moveTimeline(WatchedWindow& application);
void editFrames(WatchedWindow& application);
void editTracks(WatchedWindow& application);
void browseClips(WatchedWindow& application);
/// Adds a layer with a prediction near every box and pose of the labels.
void slideConfidence(WatchedWindow& application);

} // namespace kinemark::bench
