#include "video/frame_index.h"

#include "video/record_bytes.h"

namespace kinemark {

void FrameIndex::addPacket(PacketNumber number, const PacketRecord& record)
{
    const std::scoped_lock lock(m_mutex);
    if (number == std::ssize(m_packets)) {
        m_packets.push_back(record);
    }
}

void FrameIndex::addFrame(Frame frame, const FrameRecord& record, bool isBidirectional)
{
    const std::scoped_lock lock(m_mutex);
    if (frame.index != std::ssize(m_frames)) {
        return;
    }
    m_frames.push_back(record);
    if (PacketRecord& packet = m_packets.at(record.packet); packet.frame < Frame{0}) {
        packet.frame = frame;
        packet.isBidirectional = isBidirectional;
    }
}

void FrameIndex::noteDamage(Frame frame)
{
    const std::scoped_lock lock(m_mutex);
    m_blemishes.firstDamaged = std::min(m_blemishes.firstDamaged, frame);
}

void FrameIndex::complete(bool isCutOff)
{
    const std::scoped_lock lock(m_mutex);
    m_blemishes.isCutOff = isCutOff ? 1 : 0;
    m_isComplete = true;
}

bool FrameIndex::isComplete() const
{
    const std::scoped_lock lock(m_mutex);
    return m_isComplete;
}

Blemishes FrameIndex::blemishes() const
{
    const std::scoped_lock lock(m_mutex);
    return m_blemishes;
}

FrameRange FrameIndex::frames() const
{
    const std::scoped_lock lock(m_mutex);
    return {Frame{0}, Frame{static_cast<int>(m_frames.size())}};
}

FrameRecord FrameIndex::frame(Frame frame) const
{
    const std::scoped_lock lock(m_mutex);
    return m_frames.at(frame.index);
}

std::optional<PacketRecord> FrameIndex::packet(PacketNumber number) const
{
    const std::scoped_lock lock(m_mutex);
    return number >= 0 && number < std::ssize(m_packets) ? std::optional(m_packets[number]) : std::nullopt;
}

Frame FrameIndex::frameAt(double seconds) const
{
    const std::scoped_lock lock(m_mutex);
    const auto later = std::ranges::upper_bound(m_frames, seconds, {}, &FrameRecord::seconds);
    return {std::max(0, static_cast<int>(later - m_frames.begin()) - 1)};
}

std::optional<PacketNumber> FrameIndex::recognise(Digest digest, std::int64_t position) const
{
    const std::scoped_lock lock(m_mutex);
    std::vector<PacketNumber> alike;
    PacketNumber number = 0;
    for (const PacketRecord& packet : m_packets) {
        if (packet.digest == digest) {
            alike.push_back(number);
        }
        ++number;
    }
    // A frozen stretch repeats its packets; only their place tells them apart.
    if (alike.size() > 1 || !m_isComplete) {
        std::erase_if(alike, [&](PacketNumber other) { return position < 0 || m_packets[other].position != position; });
    }
    return alike.size() == 1 ? std::optional(alike.front()) : std::nullopt;
}

PacketNumber FrameIndex::startFor(Frame frame, int earlier) const
{
    const std::scoped_lock lock(m_mutex);
    PacketNumber number = m_frames.at(frame.index).packet;
    for (; number > 0; --number) {
        // A frame shown before the key packet that it follows needs the group before that one.
        const PacketRecord& packet = m_packets[number];
        const bool isShownLater = packet.frame > frame || (packet.frame < Frame{0} && !m_isComplete);
        if (packet.isKey && !isShownLater && earlier-- == 0) {
            break;
        }
    }
    return number;
}

QByteArray FrameIndex::toBytes() const
{
    const std::scoped_lock lock(m_mutex);
    QByteArray bytes;
    appendRecord(bytes, m_blemishes);
    appendRecord(bytes, m_isComplete);
    appendRecords(bytes, m_packets);
    appendRecords(bytes, m_frames);
    return sealed(bytes);
}

void FrameIndex::restore(QByteArrayView bytes)
{
    FrameIndex read;
    if (unseal(bytes) && takeRecord(bytes, read.m_blemishes) && takeRecord(bytes, read.m_isComplete) &&
        takeRecords(bytes, read.m_packets) && takeRecords(bytes, read.m_frames)) {
        const std::scoped_lock lock(m_mutex);
        m_blemishes = read.m_blemishes;
        m_isComplete = read.m_isComplete;
        m_packets = std::move(read.m_packets);
        m_frames = std::move(read.m_frames);
    }
}

} // namespace kinemark
