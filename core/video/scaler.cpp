#include "video/scaler.h"

namespace kinemark {
namespace {

// The vector code leaves the last pixels of a row out unless it has room to overshoot.
constexpr int rowAlignment = 64;

bool isRgb(int format)
{
    return (av_pix_fmt_desc_get(static_cast<AVPixelFormat>(format))->flags &
            (AV_PIX_FMT_FLAG_RGB | AV_PIX_FMT_FLAG_PAL)) != 0;
}

Owned<SwsContext> scalingContext(const AVFrame& source, QSize size, AVPixelFormat format, int flags)
{
    const bool isGrey = av_pix_fmt_desc_get(static_cast<AVPixelFormat>(source.format))->nb_components < 3;
    const bool isFullRange =
        source.color_range == AVCOL_RANGE_JPEG || (isGrey && source.color_range != AVCOL_RANGE_MPEG);
    Owned<SwsContext> context(sws_alloc_context());
    const std::initializer_list<std::pair<const char*, int>> options{
        {"srcw", source.width},        {"srch", source.height},
        {"src_format", source.format}, {"src_range", isFullRange ? 1 : 0},
        {"dstw", size.width()},        {"dsth", size.height()},
        {"dst_format", format},        {"sws_flags", flags}};
    for (const auto& [name, value] : options) {
        av_opt_set_int(context.get(), name, value, 0);
    }
    if (sws_init_context(context.get(), nullptr, nullptr) < 0) {
        return nullptr;
    }
    const int* matrix = sws_getCoefficients(colourMatrixOf(source));
    constexpr int unchanged = 1 << 16;
    sws_setColorspaceDetails(context.get(), matrix, isFullRange ? 1 : 0, matrix, 0, 0, unchanged, unchanged);
    return context;
}

} // namespace

AVColorSpace colourMatrixOf(const AVFrame& frame)
{
    if (isRgb(frame.format)) {
        return AVCOL_SPC_SMPTE170M;
    }
    if (frame.colorspace != AVCOL_SPC_UNSPECIFIED) {
        return frame.colorspace;
    }
    // What players assume: high definition is BT.709.
    return frame.width >= 1280 || frame.height > 576 ? AVCOL_SPC_BT709 : AVCOL_SPC_SMPTE170M;
}

Owned<AVFrame> Scaler::scaled(const AVFrame& source, QSize size, AVPixelFormat format, int flags)
{
    const int paddedWidth = FFALIGN(size.width(), rowAlignment);
    const Setup setup{
        {source.width, source.height}, source.format, source.colorspace, source.color_range, size, format, flags};
    if (setup != m_setup) {
        m_setup = setup;
        m_context = scalingContext(source, size, format, flags);
        const int bytes = av_image_get_buffer_size(format, paddedWidth, size.height() + 1, 1);
        m_buffers.reset(av_buffer_pool_init(std::max(bytes, 0), nullptr));
    }
    Owned<AVFrame> target(av_frame_alloc());
    target->buf[0] = m_context ? av_buffer_pool_get(m_buffers.get()) : nullptr;
    if (target->buf[0] == nullptr) {
        return nullptr;
    }
    target->width = size.width();
    target->height = size.height();
    target->format = format;
    target->colorspace = colourMatrixOf(source);
    target->color_range = AVCOL_RANGE_MPEG;
    av_image_fill_arrays(target->data, target->linesize, target->buf[0]->data, format, paddedWidth, size.height(), 1);
    sws_scale(m_context.get(), source.data, source.linesize, 0, source.height, target->data, target->linesize);
    return target;
}

} // namespace kinemark
