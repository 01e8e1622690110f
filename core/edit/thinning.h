#pragma once

#include "model/change.h"
#include "model/result.h"

namespace kinemark {

/// Removes the keys within `frames` that interpolation can stand in for. No box edge and no joint moves by more than
/// `tolerance` pixels on any frame, and visibility and gaps stay. The keys that are left count as placed by hand.
Result<Change> thinKeys(const Annotations& clip, TrackId id, FrameRange frames, double tolerance);

} // namespace kinemark
