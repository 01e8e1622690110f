#pragma once

#include <algorithm>
#include <compare>
#include <vector>

namespace kinemark {

/// A picture's place in a sequential decode of its clip, counted from 0.
struct Frame {
    int index = 0;

    auto operator<=>(const Frame&) const = default;
    constexpr Frame operator+(int count) const { return {index + count}; }
    constexpr Frame operator-(int count) const { return {index - count}; }
    constexpr int operator-(Frame other) const { return index - other.index; }
    constexpr Frame& operator++()
    {
        ++index;
        return *this;
    }
};

/// No clip is longer: over 90 hours at 30 frames a second.
inline constexpr Frame frameLimit{10'000'000};

/// Half-open: `end` is the first frame that is not in the range.
struct FrameRange {
    Frame first;
    Frame end;

    static constexpr FrameRange through(Frame first, Frame last) { return {first, last + 1}; }
    static constexpr FrameRange only(Frame frame) { return through(frame, frame); }
    static constexpr FrameRange everything() { return {Frame{0}, frameLimit}; }

    constexpr Frame last() const { return end - 1; }
    constexpr int length() const { return end - first; }
    constexpr bool isEmpty() const { return end <= first; }
    constexpr bool contains(Frame frame) const { return first <= frame && frame < end; }
    constexpr bool overlaps(FrameRange other) const { return !intersected(other).isEmpty(); }
    constexpr FrameRange intersected(FrameRange other) const
    {
        return {std::max(first, other.first), std::min(end, other.end)};
    }
    /// The smallest range that holds both. An empty range adds nothing.
    constexpr FrameRange united(FrameRange other) const
    {
        if (isEmpty() || other.isEmpty()) {
            return isEmpty() ? other : *this;
        }
        return {std::min(first, other.first), std::max(end, other.end)};
    }
    constexpr Frame clamped(Frame frame) const { return std::max(first, std::min(frame, last())); }
    bool operator==(const FrameRange&) const = default;
};

/// Adds `frames`, which lie beyond all `runs`, joining them to the last if they touch it.
inline void appendRun(std::vector<FrameRange>& runs, FrameRange frames)
{
    if (!runs.empty() && runs.back().end == frames.first) {
        runs.back().end = frames.end;
    } else {
        runs.push_back(frames);
    }
}

enum class Direction { Backward = -1, Forward = 1 };

constexpr int signOf(Direction direction)
{
    return static_cast<int>(direction);
}

} // namespace kinemark
