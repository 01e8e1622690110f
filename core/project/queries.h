#pragma once

#include "model/progress.h"
#include "project/project.h"

namespace kinemark {

/// Newest first.
Result<std::vector<HistoryRow>> historyOf(Project& project, const HistoryFilter& filter);

/// The first clip after `from`, round the end, whose labels `wanted` accepts. Loads one clip at a time.
Result<std::optional<ClipId>> nextClipWhere(Project& project, ClipId from,
                                            const std::function<bool(const Annotations&)>& wanted,
                                            const Progress& progress = {});

} // namespace kinemark
