#pragma once

#include "model/frame.h"

#include <functional>
#include <optional>

namespace kinemark {

/// Where the viewer is and where it is going.
struct Outlook {
    Frame frame;
    Direction direction = Direction::Forward;
    bool isPlaying = false;
    std::optional<FrameRange> loop;
    std::optional<Frame> nextJump; ///< Where it will probably go after this, such as the next sample to check.
    bool isKeyHeld = false;

    bool operator==(const Outlook&) const = default;
};

/// Decides what to decode and what to forget, given room for `capacity` pictures.
///
/// Video decodes only forwards from a key packet, so going back is done in long stretches: each pays once for the
/// walk from the key packet, and is fetched while the one after it is still being shown.
class DecodePlan {
public:
    using IsCached = std::function<bool(Frame)>;

    DecodePlan(const Outlook& outlook, FrameRange available, int capacity);

    /// The most urgent frames that are missing. Empty when there is nothing to do.
    FrameRange nextStretch(const IsCached& isCached) const;
    /// The higher, the sooner a cached frame should give way.
    int remoteness(Frame frame) const;

private:
    /// The frame `steps` along the way, round the loop if there is one.
    std::optional<Frame> along(int steps) const;
    FrameRange missingAhead(int reach, const IsCached& isCached) const;
    FrameRange missingBehind(int reach, int stretch, const IsCached& isCached) const;

    Outlook m_outlook;
    FrameRange m_available;
    FrameRange m_loop; ///< Empty unless the frame is inside a loop.
    int m_capacity;
};

} // namespace kinemark
