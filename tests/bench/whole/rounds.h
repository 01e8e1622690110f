#pragma once

#include "tests/bench/common/watched_window.h"

namespace kinemark::bench {

/// Each command as a whole process, in the project's folder. It leaves the labels submitted, and a layer "model".
void timeCommands(const QString& project);
/// From starting the window's program until the picture is on the screen.
void timeLaunch(const QString& project);
void timeWorkspaces(WatchedWindow& application, const QString& project);
/// Edits at a fast annotator's pace, and reports the memory every five minutes.
void editFor(WatchedWindow& application, const QString& project, int minutes);

} // namespace kinemark::bench
