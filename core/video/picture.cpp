#include "video/picture.h"
#include <QtEndian>

#include "video/ffmpeg.h"

#include <array>

namespace kinemark {
namespace {

/// Gives `consume` the picture's bytes without the padding between rows.
template <class Consumer> void forEachRow(const AVFrame& frame, Consumer consume)
{
    const auto format = static_cast<AVPixelFormat>(frame.format);
    const AVPixFmtDescriptor* layout = av_pix_fmt_desc_get(format);
    for (int plane = 0; plane < av_pix_fmt_count_planes(format); ++plane) {
        const int bytes = av_image_get_linesize(format, frame.width, plane);
        const int rows = AV_CEIL_RSHIFT(frame.height, plane == 1 || plane == 2 ? layout->log2_chroma_h : 0);
        for (std::ptrdiff_t row = 0; row < rows; ++row) {
            consume(frame.data[plane] + row * frame.linesize[plane], bytes);
        }
    }
    if ((layout->flags & AV_PIX_FMT_FLAG_PAL) != 0) {
        consume(frame.data[1], AVPALETTE_SIZE);
    }
}

} // namespace

QTransform Geometry::toUpright() const
{
    return QTransform::fromScale(isMirrored != 0 ? -1 : 1, 1) * QTransform().rotate(90.0 * quarterTurns);
}

Picture::Picture(std::shared_ptr<const AVFrame> pixels, const Geometry& geometry)
    : m_pixels(std::move(pixels)), m_geometry(geometry)
{
}

QSize Picture::pixelSize() const
{
    const QSize stored(m_pixels->width, m_pixels->height);
    return m_geometry.swapsAxes() ? stored.transposed() : stored;
}

Picture Picture::detached() const
{
    Owned<AVFrame> copy(av_frame_clone(m_pixels.get()));
    av_frame_make_writable(copy.get());
    return {std::move(copy), m_geometry};
}

Picture Picture::black(const Geometry& geometry)
{
    Owned<AVFrame> black(av_frame_alloc());
    black->format = AV_PIX_FMT_GRAY8;
    black->width = geometry.storedSize.width();
    black->height = geometry.storedSize.height();
    av_frame_get_buffer(black.get(), 0);
    std::fill_n(black->buf[0]->data, black->buf[0]->size, 0);
    return {std::move(black), geometry};
}

bool Picture::holdsMeasurements() const
{
    const AVPixFmtDescriptor* layout = av_pix_fmt_desc_get(static_cast<AVPixelFormat>(m_pixels->format));
    return layout->nb_components == 1 && layout->comp[0].depth > 8 && layout->comp[0].step == 2;
}

QImage Picture::measurements() const
{
    if (!holdsMeasurements()) {
        return {};
    }
    const bool isBigEndian =
        (av_pix_fmt_desc_get(static_cast<AVPixelFormat>(m_pixels->format))->flags & AV_PIX_FMT_FLAG_BE) != 0;
    QImage values(m_pixels->width, m_pixels->height, QImage::Format_Grayscale16);
    int line = 0;
    forEachRow(*m_pixels, [&](const std::uint8_t* row, int /*bytes*/) {
        isBigEndian ? qFromBigEndian<quint16>(row, values.width(), values.scanLine(line++))
                    : qFromLittleEndian<quint16>(row, values.width(), values.scanLine(line++));
    });
    return m_geometry.toUpright().isIdentity() ? values : values.transformed(m_geometry.toUpright());
}

std::int64_t Picture::byteCount() const
{
    std::int64_t bytes = sizeof(AVFrame);
    for (const AVBufferRef* buffer : m_pixels->buf) {
        bytes += buffer != nullptr ? static_cast<std::int64_t>(buffer->size) : 0;
    }
    return bytes;
}

Digest Picture::digest() const
{
    Hasher hasher;
    forEachRow(*m_pixels, [&](const std::uint8_t* row, int bytes) { hasher.add(digestOf({row, bytes})); });
    return hasher.digest();
}

QByteArray Picture::md5() const
{
    const Owned<AVMD5> state(av_md5_alloc());
    av_md5_init(state.get());
    forEachRow(*m_pixels, [&](const std::uint8_t* row, int bytes) { av_md5_update(state.get(), row, bytes); });
    std::array<std::uint8_t, 16> sum{};
    av_md5_final(state.get(), sum.data());
    return QByteArrayView(sum).toByteArray().toHex();
}

} // namespace kinemark
