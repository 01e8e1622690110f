#include "video/verifying_pass.h"

#include "video/decoder.h"
#include "video/demuxer.h"
#include "video/frame_clock.h"
#include "video/packet_numbering.h"

namespace kinemark {
namespace {

class SequentialDecode {
public:
    SequentialDecode(Demuxer demuxer, Decoder decoder, FrameIndex& index)
        : m_demuxer(std::move(demuxer)), m_decoder(std::move(decoder)), m_index(index),
          m_clock(m_demuxer.framesPerSecond(), m_demuxer.prefersByteSeeking())
    {
    }

    void run(Frame until, const PictureSink& sink, const Progress& progress)
    {
        for (; m_next < frameLimit; ++m_next) {
            if (progress.isCancelled() || m_next > until) {
                return;
            }
            const auto picture = m_decoder.next([this] { return feed(); });
            if (m_decoder.hasComplained() || m_demuxer.hasComplained()) {
                m_index.noteDamage(m_next);
            }
            if (!picture) {
                break;
            }
            record(*picture);
            if (sink) {
                sink(m_next, *picture);
            }
            progress.report(m_demuxer.shareRead());
        }
        m_index.complete(isCutOff());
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
                                       .isKey = (packet->flags & AV_PKT_FLAG_KEY) != 0});
            m_presentationTimes.push_back(packet->pts);
            stampPacket(*packet, number);
        }
        return packet;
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
        m_index.addFrame(m_next, {m_lastPacket, picture.digest(), m_lastSeconds},
                         picture.pixels().pict_type == AV_PICTURE_TYPE_B);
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
    FrameClock m_clock;
    std::deque<std::int64_t> m_presentationTimes;
    Frame m_next;
    PacketNumber m_lastPacket = 0;
    double m_lastSeconds = 0;
};

} // namespace

Result<> runVerifyingPass(const QString& path, FrameIndex& index, Frame until, const PictureSink& sink,
                          const Progress& progress)
{
    ASSIGN_OR_RETURN(Demuxer demuxer, Demuxer::open(path));
    ASSIGN_OR_RETURN(Decoder decoder, Decoder::openDefining(demuxer.stream(), path));
    SequentialDecode(std::move(demuxer), std::move(decoder), index).run(until, sink, progress);
    return {};
}

} // namespace kinemark
