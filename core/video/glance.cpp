#include "video/glance.h"

#include <QFileInfo>

#include <cmath>

namespace kinemark {

Result<Glance> Glance::open(const QString& path)
{
    ASSIGN_OR_RETURN(Demuxer demuxer, Demuxer::open(path));
    ASSIGN_OR_RETURN(Decoder decoder, Decoder::open(demuxer.stream(), path, decodingThreads()));
    return Glance(std::move(demuxer), std::move(decoder), QFileInfo(path).size());
}

Glance::Glance(Demuxer demuxer, Decoder decoder, qint64 fileSize)
    : m_demuxer(std::move(demuxer)), m_decoder(std::move(decoder)), m_fileSize(fileSize)
{
}

std::optional<Picture> Glance::near(Frame frame, int frameCount, const std::stop_token& stop)
{
    // Reading on is smooth for steps and for playing. After a seek the key picture alone is quick enough to scrub.
    constexpr int longestWalk = 30;
    int pictures = m_last ? frame - *m_last : 0;
    if (pictures <= 0 || pictures > longestWalk) {
        const AVStream& stream = m_demuxer.stream();
        const std::int64_t start = stream.start_time == AV_NOPTS_VALUE ? 0 : stream.start_time;
        const double ticks = frame.index / m_demuxer.framesPerSecond() / av_q2d(stream.time_base);
        if (m_demuxer.prefersByteSeeking() || !m_demuxer.seekToTime(start + std::llround(ticks))) {
            m_demuxer.seekToByte(m_fileSize / std::max(1, frameCount) * frame.index);
        }
        m_decoder.reset();
        pictures = 1;
    }
    m_last.reset();
    std::optional<Picture> picture;
    for (; pictures > 0 && !stop.stop_requested(); --pictures) {
        picture = m_decoder.next([this] { return m_demuxer.next(); });
    }
    if (picture) {
        m_last = frame - pictures;
    }
    return picture;
}

} // namespace kinemark
