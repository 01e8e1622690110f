#pragma once

#include "video/decoder.h"
#include "video/demuxer.h"

#include <stop_token>

namespace kinemark {

/// Pictures by the container's clock, for looking ahead of the verifying pass. They are near the frame, and may
/// not be it.
class Glance {
public:
    static Result<Glance> open(const QString& path);

    /// `frameCount` is the estimated length, for files that can only be entered by byte.
    std::optional<Picture> near(Frame frame, int frameCount, const std::stop_token& stop);

private:
    Glance(Demuxer demuxer, Decoder decoder, qint64 fileSize);

    Demuxer m_demuxer;
    Decoder m_decoder;
    qint64 m_fileSize;
    std::optional<Frame> m_last;
};

} // namespace kinemark
