#pragma once

#include "model/frame.h"
#include <vector>

namespace kinemark {

/// Sorted ranges, none of which touches another.
using FrameSet = std::vector<FrameRange>;

FrameSet frameSetOf(std::vector<FrameRange> ranges);
FrameSet common(const FrameSet& first, const FrameSet& second);
FrameSet without(const FrameSet& frames, const FrameSet& removed);

} // namespace kinemark
