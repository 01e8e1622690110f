#pragma once

#include "video/ffmpeg.h"

namespace kinemark {

/// An H.264 packet cut off just after its first slice header. The decoder keeps its books for the picture and
/// decodes next to none of it. Leaving the packet out would leave a gap in those books, at which its threads stop
/// working in parallel. Null if the packet cannot be cut.
Owned<AVPacket> hollowed(const AVPacket& packet, const AVCodecParameters& codec);

} // namespace kinemark
