#pragma once

#include "model/change.h"
#include "model/result.h"

namespace kinemark {

/// Adds the region, or changes the one that has its id.
Result<Change> putRegion(const Annotations& clip, IgnoreRegion region);
Change deleteRegion(const IgnoreRegion& region);

} // namespace kinemark
