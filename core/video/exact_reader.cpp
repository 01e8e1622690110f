#include "video/exact_reader.h"

#include "video/hollow_packet.h"
#include "video/packet_numbering.h"

namespace kinemark {

ExactReader::ExactReader(QString path, std::shared_ptr<const FrameIndex> index, std::function<void()> onOutdated)
    : m_path(std::move(path)), m_index(std::move(index)), m_onOutdated(std::move(onOutdated))
{
}

Result<> ExactReader::read(FrameRange range, const PictureSink& sink, const std::stop_token& stop)
{
    if (const FrameRange known = m_index->frames(); !range.isEmpty() && known.intersected(range) != range) {
        return fail(Tr::tr("\"%1\" has no frame %2. Its frames are %3."), m_path,
                    range.first < known.first ? range.first : range.last(), known);
    }
    for (Frame frame = range.first; frame < range.end && !stop.stop_requested(); ++frame) {
        ASSIGN_OR_RETURN(const auto picture, find(frame, stop));
        if (picture) {
            sink(frame, *picture);
        }
    }
    return {};
}

Result<std::optional<Picture>> ExactReader::find(Frame wanted, const std::stop_token& stop)
{
    std::optional<Picture> picture;
    const auto isSettled = [&] {
        picture = decodeTo(wanted, stop);
        return picture || stop.stop_requested();
    };
    if (canContinueTo(wanted) && isSettled()) {
        return picture;
    }
    for (const Route route : {Route::Leaping, Route::Skipping, Route::Whole}) {
        if (route < m_boldest) {
            continue;
        }
        RETURN_IF_FAILED(start(m_index->startFor(wanted), route));
        if (isSettled()) {
            m_boldest = picture ? route : m_boldest;
            return picture;
        }
    }
    PacketNumber tried = -1;
    for (int earlier = 0; tried != 0 && earlier <= 8; earlier = std::max(1, earlier * 2)) {
        tried = m_index->startFor(wanted, earlier);
        RETURN_IF_FAILED(start(tried, Route::Careful));
        if (isSettled()) {
            return picture;
        }
    }
    RETURN_IF_FAILED(start(0, Route::Counting));
    if (isSettled()) {
        return picture;
    }
    m_onOutdated();
    return fail(Tr::tr("\"%1\" has changed since it was verified, so frame %2 cannot be shown. Open it again."), m_path,
                wanted);
}

bool ExactReader::canContinueTo(Frame wanted) const
{
    // A seek empties the decoder's pipeline, which costs about as much as this many packets.
    constexpr PacketNumber seekCost = 4;
    return m_route != Route::None && wanted >= m_reachable && m_index->startFor(wanted) <= m_nextPacket + seekCost;
}

Result<> ExactReader::reopen()
{
    m_waiting = nullptr;
    ASSIGN_OR_RETURN(m_demuxer, Demuxer::open(m_path));
    return {};
}

Result<> ExactReader::start(PacketNumber packet, Route route)
{
    m_route = Route::None;
    const bool isFresh = !m_demuxer;
    if (isFresh) {
        RETURN_IF_FAILED(reopen());
    }
    if (route == Route::Counting || (isFresh && packet == 0) || !seekTo(packet)) {
        if (!isFresh || packet != 0) {
            RETURN_IF_FAILED(reopen());
        }
        skipTo(packet, m_demuxer->next(), 0);
    }
    const int threads = route >= Route::Careful ? 1 : decodingThreads();
    if (route == Route::Counting || threads != m_threads) {
        ASSIGN_OR_RETURN(m_decoder, route == Route::Counting ? Decoder::openDefining(m_demuxer->stream(), m_path)
                                                             : Decoder::open(m_demuxer->stream(), m_path, threads));
        m_threads = threads;
    } else {
        m_decoder->reset();
    }
    m_route = route;
    m_packetsDiffer = false;
    m_nextPacket = packet;
    m_lastPacket = packet;
    m_reachable = route == Route::Counting ? Frame{0} : std::max(Frame{0}, m_index->packet(packet).value().frame);
    return {};
}

bool ExactReader::seekTo(PacketNumber packet)
{
    // The first packets after a seek may be cut differently from those of a straight read.
    constexpr int mostStrangers = 8;
    for (const PacketNumber lead : {0, 1, 32, 512}) {
        const PacketRecord anchor = m_index->packet(std::max<PacketNumber>(0, packet - lead)).value();
        if (!(m_demuxer->prefersByteSeeking() ? m_demuxer->seekToByte(anchor.position)
                                              : m_demuxer->seekToTime(anchor.seekTime))) {
            continue;
        }
        for (int strangers = 0; strangers < mostStrangers; ++strangers) {
            AVPacket* landed = m_demuxer->next();
            const auto number = landed != nullptr ? m_index->recognise(digestOf(*landed), landed->pos) : std::nullopt;
            if (number && *number <= packet && skipTo(packet, landed, *number)) {
                return true;
            }
            if (number || landed == nullptr) {
                break;
            }
        }
    }
    return false;
}

bool ExactReader::skipTo(PacketNumber goal, AVPacket* packet, PacketNumber number)
{
    for (; packet != nullptr && number < goal; ++number) {
        packet = m_demuxer->next();
    }
    m_waiting = packet;
    return packet != nullptr && digestOf(*packet) == m_index->packet(goal).value().digest;
}

Skipped ExactReader::skippable(const PacketRecord& packet, Frame wanted) const
{
    // B-pictures lean on the B-pictures shortly before them.
    constexpr int landingRun = 12;
    if (m_route > Route::Skipping || packet.frame < Frame{0} || packet.frame >= wanted ||
        m_nextPacket == m_index->frame(wanted).packet) {
        return Skipped::Nothing;
    }
    return m_route == Route::Leaping && packet.isBidirectional && wanted - packet.frame > landingRun
               ? Skipped::Bidirectional
               : Skipped::Leaves;
}

const AVPacket* ExactReader::feed(Frame wanted)
{
    AVPacket* packet = m_waiting != nullptr ? std::exchange(m_waiting, nullptr) : m_demuxer->next();
    if (packet == nullptr) {
        return nullptr;
    }
    const auto record = m_index->packet(m_nextPacket);
    m_packetsDiffer = m_packetsDiffer || (record && record->digest != digestOf(*packet));
    const Skipped skipped = record ? skippable(*record, wanted) : Skipped::Nothing;
    stampPacket(*packet, m_nextPacket++);
    m_hollow = skipped == Skipped::Bidirectional ? hollowed(*packet, *m_demuxer->stream().codecpar) : nullptr;
    const bool isH264 = m_demuxer->stream().codecpar->codec_id == AV_CODEC_ID_H264;
    m_decoder->setSkipped(isH264 ? std::min(skipped, Skipped::Leaves) : skipped);
    if (skipped != Skipped::Nothing) {
        m_reachable = std::max(m_reachable, record->frame + 1);
    }
    return m_hollow ? m_hollow.get() : packet;
}

std::optional<Picture> ExactReader::decodeTo(Frame wanted, const std::stop_token& stop)
{
    const FrameRecord expected = m_index->frame(wanted);
    for (;;) {
        if (stop.stop_requested()) {
            return std::nullopt;
        }
        auto picture = m_decoder->next([&] { return feed(wanted); });
        if (!picture || (m_packetsDiffer && m_route == Route::Counting)) {
            break;
        }
        if (m_route == Route::Counting) {
            // This decode is the definition, so there is nothing to check it against.
            if (++m_reachable > wanted) {
                return picture->detached();
            }
            continue;
        }
        m_lastPacket = packetOf(*picture, m_lastPacket, m_nextPacket);
        if (m_lastPacket == expected.packet && picture->digest() == expected.digest) {
            m_reachable = wanted + 1;
            return picture;
        }
        const PacketRecord source = m_index->packet(m_lastPacket).value_or(PacketRecord{.frame = frameLimit});
        const Frame passed = source.frame;
        // A leap that has gone wrong shows in the first pictures on the way.
        const bool isAstray = m_route == Route::Leaping && !source.isBidirectional && passed >= Frame{0} &&
                              passed < wanted && m_index->frame(passed).digest != picture->digest();
        if (passed >= wanted || isAstray) {
            break;
        }
        m_reachable = std::max(m_reachable, passed + 1);
    }
    m_route = Route::None;
    return std::nullopt;
}

} // namespace kinemark
