#pragma once

#include "model/change.h"

#include <set>

namespace kinemark {

/// Carries the box, pose and action of everybody on `from` into the later frame `to`, where they have none yet.
/// What was inherited there before and not adjusted since is renewed. Nobody is carried past being marked as gone,
/// and the people in `leftOut` are not carried at all.
Change inheritInto(const Annotations& clip, Frame from, Frame to, const std::set<TrackId>& leftOut = {});

} // namespace kinemark
