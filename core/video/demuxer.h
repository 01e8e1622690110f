#pragma once

#include "model/result.h"
#include "video/ffmpeg.h"

namespace kinemark {

/// The packets of a file's first video stream that is not cover art.
class Demuxer {
public:
    enum class Probing {
        Full,
        HeaderOnly, ///< For single images, which a full probe would decode twice.
    };

    static Result<Demuxer> open(const QString& path, Probing probing = Probing::Full);

    /// Null at the end. The packet lives until the next call.
    AVPacket* next();
    /// Lands at or before `time`, in the stream's units, if the container is honest.
    bool seekToTime(std::int64_t time);
    bool seekToByte(std::int64_t position);
    /// Whether times may be missing or jump, so that only bytes name a place.
    bool prefersByteSeeking() const;

    const AVStream& stream() const { return *m_stream; }
    double framesPerSecond() const;
    /// From the header, which may be wrong. 0 if it says nothing.
    int estimatedFrameCount() const;
    double shareRead() const;
    bool hasComplained() const { return *m_complaint; }

private:
    std::unique_ptr<ComplaintFlag> m_complaint = std::make_unique<ComplaintFlag>(false);
    Owned<AVFormatContext> m_input;
    AVStream* m_stream = nullptr;
    Owned<AVPacket> m_packet{av_packet_alloc()};
};

} // namespace kinemark
