#pragma once

#include "assist/follower.h"
#include "video/converter.h"

namespace kinemark {

/// Takes followers through a video together, from one decode.
class Procession {
public:
    /// Called after each frame, with those that were on it.
    using Listener = std::function<void(Frame, const Picture&, std::span<Follower* const>)>;

    /// The people of `bystanders` keep others from taking their place.
    Procession(const Video& video, Annotations bystanders);

    Result<> lead(std::span<Follower> followers, Direction direction, const std::stop_token& stop,
                  const Listener& listener);

private:
    Result<> hold(FrameRange frames, const std::stop_token& stop);
    void advance(Frame frame, const Picture& picture, std::span<Follower* const> active);
    std::vector<QRectF> bystandersOn(Frame frame, std::span<Follower* const> active) const;

    std::unique_ptr<FrameReader> m_reader;
    int m_heldFrames;
    std::map<Frame, Picture> m_held; ///< For the way back.
    Annotations m_bystanders;
    Converter m_converter;
    std::optional<std::pair<Frame, Scene>> m_before;
    std::map<Frame, CameraMove> m_moves; ///< Into each frame from the one below, so the way back finds them.
};

} // namespace kinemark
