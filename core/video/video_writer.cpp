#include "video/video_writer.h"

#include "video/encoder.h"
#include "video/scaler.h"

#include <QFile>
#include <QScopeGuard>

namespace kinemark {
namespace {

Owned<AVFrame> yuvFrom(QImage image, Scaler& scaler)
{
    image.convertTo(QImage::Format_RGB32);
    const Owned<AVFrame> rgb(av_frame_alloc());
    rgb->format = AV_PIX_FMT_RGB32;
    rgb->width = image.width();
    rgb->height = image.height();
    rgb->data[0] = image.bits();
    rgb->linesize[0] = static_cast<int>(image.bytesPerLine());
    return scaler.scaled(*rgb, image.size(), AV_PIX_FMT_YUV420P, SWS_BILINEAR);
}

int writeFrames(AVFormatContext& output, const VideoLayout& layout, const std::function<QImage(Frame)>& draw,
                const Progress& progress)
{
    const auto encoder = unopenedEncoder(AV_CODEC_ID_H264, layout.size, std::max(1, qRound(layout.framesPerSecond)));
    encoder->framerate = av_d2q(layout.framesPerSecond, 100'000);
    encoder->time_base = av_inv_q(encoder->framerate);
    encoder->colorspace = AVCOL_SPC_SMPTE170M;
    encoder->gop_size = qRound(2 * layout.framesPerSecond);
    encoder->thread_count = 0;
    encoder->flags |= AV_CODEC_FLAG_GLOBAL_HEADER;
    av_opt_set(encoder.get(), "preset", "superfast", AV_OPT_SEARCH_CHILDREN);
    av_opt_set(encoder.get(), "crf", "20", AV_OPT_SEARCH_CHILDREN);
    int status = avcodec_open2(encoder.get(), nullptr, nullptr);
    if (status < 0) {
        return status;
    }
    AVStream* stream = avformat_new_stream(&output, nullptr);
    avcodec_parameters_from_context(stream->codecpar, encoder.get());
    stream->time_base = encoder->time_base;
    av_dict_set(&output.metadata, "comment", layout.comment.constData(), 0);
    status = avformat_write_header(&output, nullptr);

    const auto take = [&](AVPacket& packet) {
        packet.duration = 1;
        av_packet_rescale_ts(&packet, encoder->time_base, stream->time_base);
        return av_interleaved_write_frame(&output, &packet);
    };
    Scaler scaler;
    for (Frame frame; frame.index < layout.frameCount && status >= 0; ++frame) {
        const Owned<AVFrame> yuv = yuvFrom(draw(frame), scaler);
        if (!yuv || progress.isCancelled()) {
            return AVERROR(ECANCELED);
        }
        yuv->pts = frame.index;
        status = encodeFrame(*encoder, yuv.get(), take);
        progress.report(static_cast<double>(frame.index) / layout.frameCount);
    }
    status = status < 0 ? status : encodeFrame(*encoder, nullptr, take);
    return status < 0 ? status : av_write_trailer(&output);
}

} // namespace

Result<> writeVideo(const QString& path, const VideoLayout& layout, const std::function<QImage(Frame)>& draw,
                    const Progress& progress)
{
    AVFormatContext* output = nullptr;
    const auto release = qScopeGuard([&] { avformat_free_context(output); });
    int status = avformat_alloc_output_context2(&output, nullptr, "mp4", nullptr);
    status = status >= 0 ? avio_open(&output->pb, ffmpegFileName(path).constData(), AVIO_FLAG_WRITE) : status;
    if (status >= 0) {
        status = writeFrames(*output, layout, draw, progress);
        status = std::min(status, avio_closep(&output->pb));
        if (status < 0) {
            QFile::remove(path);
        }
    }
    if (status < 0) {
        return fail(Tr::tr("\"%1\" could not be written: %2."), path, ffmpegErrorText(status));
    }
    return {};
}

} // namespace kinemark
