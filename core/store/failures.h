#pragma once

// Private to this module.

#include "model/result.h"

#include <functional>

namespace kinemark {

inline constexpr int lockWaitMilliseconds = 10'000;

std::unexpected<Error> failNotAProject(const QString& path);
std::unexpected<Error> failDamaged(const QString& path, const QString& cause);
/// Turns what `work` throws into a message about the project at `path`.
Result<> guarded(const QString& path, const std::function<Result<>()>& work);

} // namespace kinemark
