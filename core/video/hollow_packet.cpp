#include "video/hollow_packet.h"

#include <QByteArrayView>
#include <QtEndian>

namespace kinemark {
namespace {

constexpr qsizetype unitPrefixBytes = 4;

/// Where the first slice's unit starts, after its length or start code. Past the end if there is none.
qsizetype firstSlice(QByteArrayView bytes, bool hasLengths)
{
    constexpr int unitTypeMask = 0x1f;
    constexpr int sliceType = 1;
    for (qsizetype prefix = 0; prefix >= 0 && prefix + unitPrefixBytes < bytes.size();) {
        const qsizetype unit = hasLengths ? prefix + unitPrefixBytes : bytes.indexOf('\1', prefix) + 1;
        if (unit <= 0 || unit >= bytes.size()) {
            break;
        }
        if ((bytes[unit] & unitTypeMask) == sliceType) {
            return unit;
        }
        prefix = hasLengths ? unit + qFromBigEndian<quint32>(bytes.data() + prefix)
                            : bytes.indexOf(QByteArrayView("\0\0\1", 3), unit);
    }
    return bytes.size();
}

} // namespace

Owned<AVPacket> hollowed(const AVPacket& packet, const AVCodecParameters& codec)
{
    constexpr int headerBytes = 48;
    // MP4 and Matroska put a length before each unit, and say so in a record that starts with 1.
    const bool hasLengths = codec.extradata_size > 4 && codec.extradata[0] == 1;
    if (codec.codec_id != AV_CODEC_ID_H264 || (hasLengths && (codec.extradata[4] & 3) + 1 != unitPrefixBytes)) {
        return nullptr;
    }
    const qsizetype slice = firstSlice({packet.data, packet.size}, hasLengths);
    Owned<AVPacket> hollow(av_packet_clone(&packet));
    if (slice + headerBytes >= packet.size || av_packet_make_writable(hollow.get()) < 0) {
        return nullptr;
    }
    av_shrink_packet(hollow.get(), static_cast<int>(slice) + headerBytes);
    if (hasLengths) {
        qToBigEndian<quint32>(headerBytes, hollow->data + slice - unitPrefixBytes);
    }
    return hollow;
}

} // namespace kinemark
