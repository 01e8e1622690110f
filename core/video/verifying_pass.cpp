#include "video/verifying_pass.h"

#include "video/decoder.h"
#include "video/demuxer.h"
#include "video/frame_clock.h"
#include "video/packet_numbering.h"

namespace kinemark {
namespace {

class SequentialDecode {
public:
    enum class Ending { Done, NeedsOneThread };

    SequentialDecode(Demuxer demuxer, Decoder decoder, FrameIndex& index, const PassOptions& options)
        : m_demuxer(std::move(demuxer)), m_decoder(std::move(decoder)), m_index(index), m_options(options),
          m_clock(m_demuxer.framesPerSecond(), m_demuxer.prefersByteSeeking())
    {
    }

    Ending run(const Progress& progress)
    {
        // Damage shows late: frames shown before a broken one may depend on it, and threads run ahead.
        const std::size_t heldBack = m_options.threads > 1 ? 16 + m_options.threads : 0;
        while (const auto picture = m_decoder.next([this] { return feed(); })) {
            if (needsOneThread()) {
                return Ending::NeedsOneThread;
            }
            record(*picture);
            publishAllBut(m_next == Frame{1} ? 0 : heldBack);
            progress.report(m_demuxer.shareRead());
            if (progress.isCancelled() || m_index.frames().end > m_options.until || m_next >= frameLimit) {
                return Ending::Done;
            }
        }
        if (needsOneThread()) {
            return Ending::NeedsOneThread;
        }
        publishAllBut(0);
        m_index.complete(isCutOff());
        return Ending::Done;
    }

private:
    const AVPacket* feed()
    {
        AVPacket* packet = m_demuxer.next();
        if (packet != nullptr) {
            const PacketNumber number = std::ssize(m_presentationTimes);
            m_index.addPacket(number, {.position = packet->pos,
                                       .seekTime = packet->pts != AV_NOPTS_VALUE ? packet->pts : packet->dts,
                                       .digest = digestOf(*packet),
                                       .isKey = packet->flags & AV_PKT_FLAG_KEY});
            m_presentationTimes.push_back(packet->pts);
            stampPacket(*packet, number);
        }
        return packet;
    }

    bool needsOneThread()
    {
        const bool damaged = m_decoder.hasComplained() || m_demuxer.hasComplained();
        if (damaged) {
            m_index.noteDamage(m_next);
        }
        return damaged && m_options.threads > 1;
    }

    std::optional<double> seconds(std::int64_t time) const
    {
        const double unit = av_q2d(m_demuxer.stream().time_base);
        return time == AV_NOPTS_VALUE ? std::nullopt : std::optional(static_cast<double>(time) * unit);
    }

    void record(const Picture& picture)
    {
        m_lastPacket = packetOf(picture, m_lastPacket, std::ssize(m_presentationTimes));
        m_lastSeconds = m_clock.next(seconds(m_presentationTimes[m_lastPacket]), seconds(picture.pixels().pkt_dts));
        m_pending.push_back({m_lastPacket, picture.digest(), m_lastSeconds});
        if (m_options.sink) {
            m_options.sink(m_next, picture);
        }
        ++m_next;
    }

    void publishAllBut(std::size_t count)
    {
        for (; m_pending.size() > count; m_pending.pop_front()) {
            m_index.addFrame(m_next - static_cast<int>(m_pending.size()), m_pending.front());
        }
    }

    /// Complaints at the very end, or a header that promises a second more than there is.
    bool isCutOff() const
    {
        const Blemishes blemishes = m_index.blemishes();
        if (m_next == Frame{0}) {
            return true;
        }
        const double missing = m_demuxer.estimatedFrameCount() / m_demuxer.framesPerSecond() -
                               (m_lastSeconds - m_index.frame(Frame{0}).seconds);
        const bool listsMore = m_demuxer.stream().nb_frames > std::ssize(m_presentationTimes) && missing > 1;
        return listsMore || (blemishes.isDamaged() && m_next - blemishes.firstDamaged < 32 && missing > 1);
    }

    Demuxer m_demuxer;
    Decoder m_decoder;
    FrameIndex& m_index;
    const PassOptions& m_options;
    FrameClock m_clock;
    std::deque<std::int64_t> m_presentationTimes;
    std::deque<FrameRecord> m_pending;
    Frame m_next;
    PacketNumber m_lastPacket = 0;
    double m_lastSeconds = 0;
};

} // namespace

Result<> runVerifyingPass(const QString& path, FrameIndex& index, const PassOptions& options, const Progress& progress)
{
    for (PassOptions attempt = options;;) {
        attempt.threads = index.blemishes().isDamaged() ? 1 : options.threads;
        ASSIGN_OR_RETURN(Demuxer demuxer, Demuxer::open(path));
        ASSIGN_OR_RETURN(Decoder decoder, Decoder::open(demuxer.stream(), path, attempt.threads));
        SequentialDecode decode(std::move(demuxer), std::move(decoder), index, attempt);
        if (decode.run(progress) == SequentialDecode::Ending::Done) {
            return {};
        }
    }
}

} // namespace kinemark
