#pragma once

#include "model/result.h"
#include "video/ffmpeg.h"
#include "video/picture.h"

#include <functional>
#include <optional>

namespace kinemark {

enum class Skipped {
    Nothing,
    Leaves,        ///< Pictures that no other picture depends on.
    Bidirectional, ///< All B-pictures, though others may depend on some.
};

/// Decodes bit-exactly, and goes on after errors as the ffmpeg program does.
class Decoder {
public:
    /// Gives the next packet, or null at the end.
    using Feed = std::function<const AVPacket*()>;

    static Result<Decoder> open(const AVStream& stream, const QString& path, int threads);
    static Result<Decoder> open(const AVCodecParameters& parameters, const QString& path, int threads);

    /// Decodes even damaged files exactly as `ffmpeg -threads 1` does. Threads can change such pictures without any
    /// complaint, and so can the order in which buffers are reused, since a part that cannot be decoded keeps what was
    /// in its buffer. So whoever keeps a picture past the next one must keep a `detached()` copy.
    static Result<Decoder> openDefining(const AVStream& stream, const QString& path);

    /// Empty once the feed has ended and every picture is out.
    std::optional<Picture> next(const Feed& feed);
    /// Forgets all packets, as is needed after a seek.
    void reset();
    /// Holds for the packets fed from now on.
    void setSkipped(Skipped skipped);
    bool hasComplained() const { return *m_complaint; }

private:
    Picture pictureOf(Owned<AVFrame> frame) const;

    std::unique_ptr<ComplaintFlag> m_complaint = std::make_unique<ComplaintFlag>(false);
    Owned<AVCodecContext> m_codec;
    bool m_holdsPrevious = false;
    std::unique_ptr<Picture> m_previous;
    Geometry m_container; ///< What the container says; its pixel aspect is 0 if it says nothing.
};

/// More than a small machine has cores: a packet that is skipped still takes its turn at a thread, and with few
/// threads the cores would wait.
int decodingThreads();

} // namespace kinemark
