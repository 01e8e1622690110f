#include "video/converter.h"

#include "video/scaler.h"

namespace kinemark {

Converter::Converter(Fidelity fidelity)
    : m_fidelity(fidelity), m_resizer(std::make_unique<Scaler>()), m_colourer(std::make_unique<Scaler>())
{
}

Converter::~Converter() = default;

QImage Converter::image(const Picture& picture, QSize size)
{
    const Geometry& geometry = picture.geometry();
    const QSize stored = (geometry.swapsAxes() ? size.transposed() : size).expandedTo({1, 1});
    const AVFrame* source = &picture.pixels();

    // Resizing in YUV and then converting is a third faster than doing both at once.
    Owned<AVFrame> resized;
    const bool isSubsampled = av_pix_fmt_desc_get(static_cast<AVPixelFormat>(source->format))->log2_chroma_h > 0;
    if (m_fidelity == Fidelity::Fast && isSubsampled && stored != QSize(source->width, source->height)) {
        resized = m_resizer->scaled(*source, stored, AV_PIX_FMT_YUV420P, SWS_AREA);
    }
    if (resized) {
        // The vector code takes only even heights, and is 15 times as fast. The extra row is never shown.
        resized->height += resized->height % 2;
        source = resized.get();
    }
    const int flags = m_fidelity == Fidelity::Fast ? SWS_BILINEAR : SWS_BICUBIC | SWS_ACCURATE_RND | SWS_FULL_CHR_H_INT;
    AVFrame* rgb =
        m_colourer->scaled(*source, resized ? QSize(resized->width, resized->height) : stored, AV_PIX_FMT_RGB32, flags)
            .release();
    if (rgb == nullptr) {
        return {};
    }
    const auto release = [](void* frame) { FFmpegDeleter()(static_cast<AVFrame*>(frame)); };
    QImage image(rgb->data[0], stored.width(), stored.height(), rgb->linesize[0], QImage::Format_RGB32, release, rgb);
    if ((av_pix_fmt_desc_get(static_cast<AVPixelFormat>(source->format))->flags &
         (AV_PIX_FMT_FLAG_ALPHA | AV_PIX_FMT_FLAG_PAL)) != 0) {
        // Transparency came along, and Qt expects this format to be opaque.
        image.reinterpretAsFormat(QImage::Format_ARGB32);
        image.convertTo(QImage::Format_RGB32);
    }
    return geometry.toUpright().isIdentity() ? image : image.transformed(geometry.toUpright());
}

} // namespace kinemark
