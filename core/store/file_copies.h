#pragma once

#include "model/progress.h"
#include "model/result.h"

namespace kinemark {

/// Makes `to` a checked and flushed copy of a project that others may be writing to, or leaves no such file. It holds
/// nobody up for more than a moment, and starts again after each of their writes.
Result<> copyProjectFile(const QString& from, const QString& to, const Progress& progress);

} // namespace kinemark
