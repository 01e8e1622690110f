#include "video/demuxer.h"

#include <cmath>
#include <span>

namespace kinemark {
namespace {

bool isFootage(const AVStream* stream)
{
    // FFmpeg would "play" any text file as terminal art.
    const AVCodecID codec = stream->codecpar->codec_id;
    const bool isText = codec == AV_CODEC_ID_ANSI || codec == AV_CODEC_ID_BINTEXT || codec == AV_CODEC_ID_XBIN ||
                        codec == AV_CODEC_ID_IDF;
    return stream->codecpar->codec_type == AVMEDIA_TYPE_VIDEO && !isText &&
           (stream->disposition & AV_DISPOSITION_ATTACHED_PIC) == 0;
}

} // namespace

Result<Demuxer> Demuxer::open(const QString& path, Probing probing)
{
    captureFFmpegLog();
    AVDictionary* options = nullptr;
    av_dict_set(&options, "protocol_whitelist", "file", 0);
    av_dict_set(&options, "pattern_type", "none", 0);
    av_dict_set(&options, "scan_all_pmts", "1", 0);
    AVFormatContext* input = nullptr;
    const int status = avformat_open_input(&input, ffmpegFileName(path).constData(), nullptr, &options);
    av_dict_free(&options);
    if (status < 0) {
        return fail(Tr::tr("\"%1\" is not a video that can be read (%2). Check that it is a video, and that it was "
                           "copied completely."),
                    path, ffmpegErrorText(status));
    }
    Demuxer demuxer;
    demuxer.m_input.reset(input);
    input->opaque = demuxer.m_complaint.get();
    if (probing == Probing::Full) {
        avformat_find_stream_info(input, nullptr);
    }
    for (AVStream* stream : std::span(input->streams, input->nb_streams)) {
        if (demuxer.m_stream == nullptr && isFootage(stream)) {
            demuxer.m_stream = stream;
        } else {
            stream->discard = AVDISCARD_ALL;
        }
    }
    if (demuxer.m_stream == nullptr) {
        return fail(Tr::tr("\"%1\" holds no video. Choose a video file or a folder of images."), path);
    }
    return demuxer;
}

AVPacket* Demuxer::next()
{
    for (;;) {
        av_packet_unref(m_packet.get());
        const int status = av_read_frame(m_input.get(), m_packet.get());
        if (status < 0 && status != AVERROR(EAGAIN)) {
            *m_complaint = *m_complaint || status != AVERROR_EOF;
            return nullptr;
        }
        // An empty packet would tell the decoder that the stream has ended.
        if (status >= 0 && m_packet->stream_index == m_stream->index && m_packet->size > 0) {
            *m_complaint = *m_complaint || (m_packet->flags & AV_PKT_FLAG_CORRUPT) != 0;
            return m_packet.get();
        }
    }
}

bool Demuxer::seekToTime(std::int64_t time)
{
    return time != AV_NOPTS_VALUE && av_seek_frame(m_input.get(), m_stream->index, time, AVSEEK_FLAG_BACKWARD) >= 0;
}

bool Demuxer::seekToByte(std::int64_t position)
{
    return position >= 0 && av_seek_frame(m_input.get(), m_stream->index, position, AVSEEK_FLAG_BYTE) >= 0;
}

bool Demuxer::prefersByteSeeking() const
{
    const int flags = m_input->iformat->flags;
    return (flags & (AVFMT_TS_DISCONT | AVFMT_NOTIMESTAMPS)) != 0 && (flags & AVFMT_NO_BYTE_SEEK) == 0;
}

double Demuxer::framesPerSecond() const
{
    for (const AVRational rate : {m_stream->avg_frame_rate, av_guess_frame_rate(m_input.get(), m_stream, nullptr)}) {
        if (rate.num > 0 && rate.den > 0) {
            return av_q2d(rate);
        }
    }
    return 25;
}

int Demuxer::estimatedFrameCount() const
{
    auto count = static_cast<double>(m_stream->nb_frames);
    if (count <= 0 && m_stream->duration > 0) {
        count = static_cast<double>(m_stream->duration) * av_q2d(m_stream->time_base) * framesPerSecond();
    } else if (count <= 0 && m_input->duration > 0) {
        count = static_cast<double>(m_input->duration) / AV_TIME_BASE * framesPerSecond();
    }
    return static_cast<int>(std::clamp<double>(std::round(count), 0, frameLimit.index));
}

double Demuxer::shareRead() const
{
    const std::int64_t size = m_input->pb != nullptr ? avio_size(m_input->pb) : 0;
    return size > 0 ? static_cast<double>(avio_seek(m_input->pb, 0, SEEK_CUR)) / static_cast<double>(size) : 0;
}

} // namespace kinemark
