#pragma once

#include "video/ffmpeg.h"

#include <QSize>

#include <tuple>

namespace kinemark {

/// The colour matrix that a picture is to be read with, also when it names none.
AVColorSpace colourMatrixOf(const AVFrame& frame);

/// Converts pictures to another size and pixel format, honouring their colour range and matrix.
/// YUV comes out in limited range, with the matrix that it went in with.
class Scaler {
public:
    /// Null if FFmpeg cannot convert this pixel format.
    Owned<AVFrame> scaled(const AVFrame& source, QSize size, AVPixelFormat format, int flags);

private:
    using Setup = std::tuple<QSize, int, int, int, QSize, int, int>;

    Setup m_setup;
    Owned<SwsContext> m_context;
    Owned<AVBufferPool> m_buffers; ///< A fresh full-size buffer costs more in page faults than the conversion does.
};

} // namespace kinemark
