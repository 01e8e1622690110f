#pragma once

#include "model/result.h"

namespace kinemark {

/// Fails if `path` is a project or a video, which no output may replace.
Result<> checkReplaceable(const QString& path);

/// Replaces the file in one step, or leaves it as it was.
Result<> writeOutput(const QString& path, const QByteArray& bytes);

Result<> makeOutputFolder(const QString& path);

} // namespace kinemark
