#pragma once

#include "model/digest.h"
#include "model/result.h"

namespace kinemark {

/// Knows a video, or a folder of images, by content, whatever its name and place. Takes milliseconds: a large
/// file is known by its size and by samples spread over it.
Result<Digest> fingerprintOf(const QString& path);

} // namespace kinemark
