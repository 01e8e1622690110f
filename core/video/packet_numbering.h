#pragma once

#include "video/ffmpeg.h"
#include "video/frame_index.h"
#include "video/picture.h"

namespace kinemark {

// Timestamps cannot name a frame: they repeat, jump or are missing. So each packet goes into the decoder with its
// number in place of its presentation time, and each picture comes out saying which packet it was made from.

inline void stampPacket(AVPacket& packet, PacketNumber number)
{
    packet.pts = number;
}

/// A picture that names no packet among those fed counts as from the packet of the picture before it.
inline PacketNumber packetOf(const Picture& picture, PacketNumber previous, PacketNumber fedCount)
{
    const std::int64_t stamp = picture.pixels().pts;
    return stamp >= 0 && stamp < fedCount ? stamp : previous;
}

inline Digest digestOf(const AVPacket& packet)
{
    return digestOf(QByteArrayView(packet.data, packet.size));
}

} // namespace kinemark
