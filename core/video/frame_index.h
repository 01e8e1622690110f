#pragma once

#include "model/digest.h"
#include "model/frame.h"

#include <QByteArray>

#include <deque>
#include <mutex>
#include <optional>

namespace kinemark {

/// A packet's place among those of its stream, from 0.
using PacketNumber = std::int64_t;

struct PacketRecord {
    std::int64_t position = -1; ///< In the file, if known.
    std::int64_t seekTime = 0;
    Digest digest;
    Frame frame{-1}; ///< The first frame that it yields; negative if none, or none yet.
    bool isKey = false;
    bool isBidirectional = false;
};

struct FrameRecord {
    PacketNumber packet = 0;
    Digest digest;
    double seconds = 0; ///< Never less than the frame before.
};

/// What was wrong with a file.
struct Blemishes {
    Frame firstDamaged = frameLimit; ///< About where decoding first complained.
    int isCutOff = 0;

    bool isDamaged() const { return firstDamaged != frameLimit; }
};

/// What one sequential decode saw: where each frame came from and what it looked like.
/// One thread appends while others read.
class FrameIndex {
public:
    /// Both ignore what is already known, since a pass that was stopped starts over.
    void addPacket(PacketNumber number, const PacketRecord& record);
    void addFrame(Frame frame, const FrameRecord& record, bool isBidirectional = false);
    void noteDamage(Frame frame);
    void complete(bool isCutOff);

    bool isComplete() const;
    Blemishes blemishes() const;
    /// The frames verified so far.
    FrameRange frames() const;
    FrameRecord frame(Frame frame) const;
    std::optional<PacketRecord> packet(PacketNumber number) const;
    /// The last verified frame that starts by `seconds`, or the first.
    Frame frameAt(double seconds) const;

    /// Which packet this is, if only one can be meant.
    std::optional<PacketNumber> recognise(Digest digest, std::int64_t position) const;
    /// The packet to decode from for `frame`, or the `earlier`-th key packet before that one.
    PacketNumber startFor(Frame frame, int earlier = 0) const;

    QByteArray toBytes() const;
    /// Leaves the index as it is if `bytes` are not whole.
    void restore(QByteArrayView bytes);

private:
    mutable std::mutex m_mutex;
    std::deque<PacketRecord> m_packets;
    std::deque<FrameRecord> m_frames;
    Blemishes m_blemishes;
    bool m_isComplete = false;
};

} // namespace kinemark
