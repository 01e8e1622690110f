#pragma once

#include "assist/follower.h"

namespace kinemark {

/// The keys from a run along a route and, if there was one, the run back.
RunResult resultOf(const Follower& ahead, const Follower* back);

/// What a run has on its latest frame, as it stands.
TrackedKeys latestOf(const Follower& follower, Frame frame);

} // namespace kinemark
