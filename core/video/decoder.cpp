#include "video/decoder.h"

#include <QThread>

#include <array>
#include <cmath>
#include <cstring>
#include <numbers>

namespace kinemark {
namespace {

using DisplayMatrix = std::array<std::int32_t, 9>;

void orient(Geometry& geometry, const std::uint8_t* displayMatrix)
{
    if (displayMatrix == nullptr) {
        return;
    }
    DisplayMatrix matrix{};
    std::memcpy(matrix.data(), displayMatrix, sizeof(matrix));
    const bool mirrored = std::int64_t{matrix[0]} * matrix[4] < std::int64_t{matrix[1]} * matrix[3];
    // Mirroring leaves the y axis alone, so where that axis points gives the turn.
    const double angle = std::atan2(-static_cast<double>(matrix[3]), static_cast<double>(matrix[4]));
    geometry.isMirrored = mirrored ? 1 : 0;
    geometry.quarterTurns = static_cast<int>(std::lround(angle / (std::numbers::pi / 2)) + 4) % 4;
}

const std::uint8_t* displayMatrixOf(const AVStream& stream)
{
#if LIBAVCODEC_VERSION_MAJOR >= 61
    const AVPacketSideData* data = av_packet_side_data_get(
        stream.codecpar->coded_side_data, stream.codecpar->nb_coded_side_data, AV_PKT_DATA_DISPLAYMATRIX);
    return data != nullptr ? data->data : nullptr;
#else
    return av_stream_get_side_data(&stream, AV_PKT_DATA_DISPLAYMATRIX, nullptr);
#endif
}

double aspectOr(AVRational aspect, double otherwise)
{
    return aspect.num > 0 && aspect.den > 0 ? av_q2d(aspect) : otherwise;
}

} // namespace

Result<Decoder> Decoder::open(const AVStream& stream, const QString& path, int threads)
{
    ASSIGN_OR_RETURN(Decoder decoder, open(*stream.codecpar, path, threads));
    decoder.m_container.storedPixelAspect = aspectOr(stream.sample_aspect_ratio, 0);
    orient(decoder.m_container, displayMatrixOf(stream));
    return decoder;
}

Result<Decoder> Decoder::open(const AVCodecParameters& parameters, const QString& path, int threads)
{
    const AVCodec* codec = avcodec_find_decoder(parameters.codec_id);
    Decoder decoder;
    decoder.m_codec.reset(avcodec_alloc_context3(codec));
    AVCodecContext* context = decoder.m_codec.get();
    avcodec_parameters_to_context(context, &parameters);
    context->flags |= AV_CODEC_FLAG_BITEXACT;
    context->thread_count = threads;
    // Patching up is wasted on a hollowed packet, and a damaged picture is only trusted from one thread anyway.
    context->error_concealment = threads > 1 ? 0 : context->error_concealment;
    context->opaque = decoder.m_complaint.get();
    if (codec == nullptr || avcodec_open2(context, codec, nullptr) < 0) {
        return fail(Tr::tr("\"%1\" is coded as %2, which cannot be decoded here. Convert it to H.264, or check that "
                           "it is not damaged."),
                    path, QString::fromUtf8(avcodec_get_name(parameters.codec_id)));
    }
    return decoder;
}

Result<Decoder> Decoder::openDefining(const AVStream& stream, const QString& path)
{
    ASSIGN_OR_RETURN(Decoder decoder, open(stream, path, 1));
    decoder.m_holdsPrevious = true;
    return decoder;
}

std::optional<Picture> Decoder::next(const Feed& feed)
{
    // A decoder that only ever fails must not hold the caller for ever.
    constexpr int mostErrorsInARow = 1000;
    Owned<AVFrame> frame(av_frame_alloc());
    for (int errors = 0; errors < mostErrorsInARow;) {
        const int status = avcodec_receive_frame(m_codec.get(), frame.get());
        if (status >= 0) {
            if (frame->decode_error_flags != 0 || (frame->flags & AV_FRAME_FLAG_CORRUPT) != 0) {
                *m_complaint = true;
            }
            Picture picture = pictureOf(std::move(frame));
            m_previous = m_holdsPrevious ? std::make_unique<Picture>(picture) : nullptr;
            return picture;
        }
        if (status == AVERROR_EOF) {
            break;
        }
        if (status != AVERROR(EAGAIN)) {
            *m_complaint = true;
            ++errors;
            continue;
        }
        const AVPacket* packet = feed();
        errors = packet != nullptr ? 0 : errors + 1;
        if (const int sent = avcodec_send_packet(m_codec.get(), packet); sent < 0 && sent != AVERROR_EOF) {
            *m_complaint = true;
        }
    }
    return std::nullopt;
}

Picture Decoder::pictureOf(Owned<AVFrame> frame) const
{
    Geometry geometry = m_container;
    geometry.storedSize = {frame->width, frame->height};
    if (geometry.storedPixelAspect <= 0) {
        geometry.storedPixelAspect = aspectOr(frame->sample_aspect_ratio, 1);
    }
    if (const AVFrameSideData* matrix = av_frame_get_side_data(frame.get(), AV_FRAME_DATA_DISPLAYMATRIX)) {
        orient(geometry, matrix->data);
    }
    return {std::move(frame), geometry};
}

void Decoder::reset()
{
    avcodec_flush_buffers(m_codec.get());
}

void Decoder::setSkipped(Skipped skipped)
{
    m_codec->skip_frame =
        std::array{AVDISCARD_DEFAULT, AVDISCARD_NONREF, AVDISCARD_BIDIR}.at(static_cast<std::size_t>(skipped));
}

int decodingThreads()
{

    return std::clamp(QThread::idealThreadCount(), 8, 16);
}

} // namespace kinemark
