#include "model/frame_set.h"
#include <algorithm>

namespace kinemark {

FrameSet frameSetOf(std::vector<FrameRange> ranges)
{
    std::ranges::sort(ranges, {}, &FrameRange::first);
    FrameSet frames;
    for (const FrameRange range : ranges) {
        if (!frames.empty() && range.first <= frames.back().end) {
            frames.back().end = std::max(frames.back().end, range.end);
        } else if (!range.isEmpty()) {
            frames.push_back(range);
        }
    }
    return frames;
}

FrameSet common(const FrameSet& first, const FrameSet& second)
{
    FrameSet frames;
    for (auto one = first.begin(), other = second.begin(); one != first.end() && other != second.end();) {
        if (one->overlaps(*other)) {
            frames.push_back(one->intersected(*other));
        }
        ++(one->end < other->end ? one : other);
    }
    return frames;
}

FrameSet without(const FrameSet& frames, const FrameSet& removed)
{
    FrameSet rest;
    Frame from;
    for (const FrameRange range : removed) {
        rest.push_back({std::exchange(from, range.end), range.first});
    }
    rest.push_back({from, frameLimit});
    return common(frames, rest);
}

} // namespace kinemark
