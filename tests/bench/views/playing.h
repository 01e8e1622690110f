#pragma once

#include "tests/bench/common/watched_window.h"

namespace kinemark::bench {

/// On a folder with the views L, M and R of one recording, and their depth.
Result<> reportPlaying(WatchedWindow& application, const QString& folder, const QString& project);
/// On a folder of many recordings.
Result<> reportListing(WatchedWindow& application, const QString& folder, const QString& project);

} // namespace kinemark::bench
