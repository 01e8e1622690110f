#pragma once

#include "video/ffmpeg.h"

#include <QSize>

#include <functional>

namespace kinemark {

/// Gives `frame` to an open encoder, or null to drain it, and `take` each packet that comes out.
inline int encodeFrame(AVCodecContext& encoder, const AVFrame* frame, const std::function<int(AVPacket&)>& take)
{
    const Owned<AVPacket> packet(av_packet_alloc());
    int status = avcodec_send_frame(&encoder, frame);
    while (status >= 0 && (status = avcodec_receive_packet(&encoder, packet.get())) >= 0) {
        status = take(*packet);
    }
    return status == AVERROR(EAGAIN) || status == AVERROR_EOF ? 0 : status;
}

/// An encoder for 8-bit 4:2:0 pictures, to be adjusted and opened.
inline Owned<AVCodecContext> unopenedEncoder(AVCodecID codec, QSize size, int framesPerSecond)
{
    captureFFmpegLog();
    Owned<AVCodecContext> encoder(avcodec_alloc_context3(avcodec_find_encoder(codec)));
    encoder->width = size.width();
    encoder->height = size.height();
    encoder->pix_fmt = AV_PIX_FMT_YUV420P;
    encoder->time_base = {1, framesPerSecond};
    encoder->framerate = {framesPerSecond, 1};
    return encoder;
}

} // namespace kinemark
