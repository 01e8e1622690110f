#pragma once

#include "model/digest.h"
#include <QImage>

#include <QSize>
#include <QTransform>

#include <memory>

struct AVFrame;

namespace kinemark {

/// How a stored picture is to be shown. Plain bytes, since the preview cache stores it.
struct Geometry {
    QSize storedSize;
    double storedPixelAspect = 1; ///< A pixel's width over its height.
    int quarterTurns = 0;         ///< Clockwise, after any mirroring.
    int isMirrored = 0;

    bool swapsAxes() const { return quarterTurns % 2 != 0; }
    /// Of the upright picture, in whose pixels all labels are.
    QSize size() const { return swapsAxes() ? storedSize.transposed() : storedSize; }
    double pixelAspect() const { return swapsAxes() ? 1 / storedPixelAspect : storedPixelAspect; }
    QTransform toUpright() const;
    bool operator==(const Geometry&) const = default;
};

/// A decoded frame, as stored. Copies share the pixels.
class Picture {
public:
    /// A preview has fewer pixels than its `geometry` says.
    Picture(std::shared_ptr<const AVFrame> pixels, const Geometry& geometry);

    const AVFrame& pixels() const { return *m_pixels; }
    const Geometry& geometry() const { return m_geometry; }
    /// Upright. Smaller than `geometry().size()` for a preview.
    QSize pixelSize() const;
    bool isFullSize() const { return pixelSize() == m_geometry.size(); }
    bool sharesPixelsWith(const Picture& other) const { return m_pixels == other.m_pixels; }
    /// A copy that holds none of the decoder's buffers.
    Picture detached() const;
    /// Black, and of this size: for a frame that has no picture.
    Picture blank() const { return black(m_geometry); }
    static Picture black(const Geometry& geometry);
    /// Whether it has one channel of more than 8 bits, as from a depth or infrared sensor.
    bool holdsMeasurements() const;
    /// Upright, in QImage::Format_Grayscale16, with the values as they were stored. Null unless it holds any.
    QImage measurements() const;
    std::int64_t byteCount() const;
    Digest digest() const;
    /// In hexadecimal, as `ffmpeg -f framemd5` prints it.
    QByteArray md5() const;

private:
    std::shared_ptr<const AVFrame> m_pixels;
    Geometry m_geometry;
};

} // namespace kinemark
