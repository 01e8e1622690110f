#pragma once

#include "model/result.h"

namespace kinemark::bench {

/// On a folder of PKU-MMD label files with all three views.
Result<> reportLabelEstimates(const QString& folder);
/// On stretches that are cut from each video, seen through different windows; and from each skeleton file.
Result<> reportMotionEstimates(const QStringList& paths);

} // namespace kinemark::bench
