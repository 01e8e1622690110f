#pragma once

#include "model/result.h"
#include "video/picture.h"

#include <functional>
#include <optional>
#include <stop_token>

namespace kinemark {

using PictureSink = std::function<void(Frame, const Picture&)>;

/// Exact pictures of verified frames. For one thread at a time; reading on from the last frame is the cheapest.
class FrameReader {
public:
    virtual ~FrameReader() = default;

    /// Gives `sink` each frame of `range` in rising order, until `stop` is requested.
    virtual Result<> read(FrameRange range, const PictureSink& sink, const std::stop_token& stop) = 0;

    Result<Picture> picture(Frame frame)
    {
        std::optional<Picture> found;
        RETURN_IF_FAILED(read(FrameRange::only(frame), [&](Frame, const Picture& picture) { found = picture; }, {}));
        return found.value();
    }
};

} // namespace kinemark
