#pragma once

// Private to this module: nothing outside it sees FFmpeg's types.

#include "video/ffmpeg_calls.h"

#include <QString>

#include <atomic>
#include <memory>

namespace kinemark {

struct FFmpegDeleter {
    void operator()(AVFrame* frame) const { av_frame_free(&frame); }
    void operator()(AVPacket* packet) const { av_packet_free(&packet); }
    void operator()(AVCodecContext* codec) const { avcodec_free_context(&codec); }
    void operator()(AVCodecParameters* parameters) const { avcodec_parameters_free(&parameters); }
    void operator()(AVFormatContext* input) const { avformat_close_input(&input); }
    void operator()(AVMD5* digest) const { av_free(digest); }
    void operator()(SwsContext* scaler) const { sws_freeContext(scaler); }
    void operator()(AVBufferPool* pool) const { av_buffer_pool_uninit(&pool); }
};

template <class Type> using Owned = std::unique_ptr<Type, FFmpegDeleter>;

/// Some faults are only logged, never returned. A context whose `opaque` points at such a flag gets it raised.
using ComplaintFlag = std::atomic<bool>;

/// Keeps FFmpeg off standard error, and routes its errors to complaint flags.
void captureFFmpegLog();

QString ffmpegErrorText(int code);

/// Names a local file whatever characters its path holds.
QByteArray ffmpegFileName(const QString& path);

} // namespace kinemark
