#include "ui/viewer/picture_painter.h"
#include "ui/style/theme.h"
#include "ui/workspace/preferences.h"

#include <QPainter>

#include <array>
#include <cmath>
#include <span>

namespace kinemark {
namespace {

/// Brightness bends the curve, so that shadows lift and highlights do not clip. Contrast then turns it about grey.
void expose(QImage& image, Exposure exposure)
{
    std::array<uchar, 256> curve{};
    for (std::size_t level = 0; level < curve.size(); ++level) {
        const double lifted = std::pow(static_cast<double>(level) / 255, std::pow(3.0, -exposure.brightness / 100.0));
        const double stretched = (lifted - 0.5) * std::pow(3.0, exposure.contrast / 100.0) + 0.5;
        curve[level] = static_cast<uchar>(std::lround(std::clamp(stretched, 0.0, 1.0) * 255));
    }
    for (int row = 0; row < image.height(); ++row) {
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.scanLine(row)), image.width())) {
            pixel = qRgb(curve[qRed(pixel)], curve[qGreen(pixel)], curve[qBlue(pixel)]);
        }
    }
}

} // namespace

void PicturePainter::setExposure(Exposure exposure)
{
    m_exposure = exposure;
    m_picture.reset();
}

void PicturePainter::setKind(std::optional<StreamKind> kind)
{
    m_measurements = kind ? std::optional(MeasurementPainter(*kind, preferences::shading(*kind))) : std::nullopt;
}

void PicturePainter::convert(const Picture& picture, QSize size)
{
    if (m_picture && m_picture->sharesPixelsWith(picture) && m_image.size() == size) {
        return;
    }
    m_picture = picture;
    m_image = {}; // Frees its buffer for the next image.
    m_image = (picture.isFullSize() ? m_exactConverter : m_previewConverter).image(picture, size);
    if (m_exposure != Exposure{}) {
        expose(m_image, m_exposure);
    }
}

void PicturePainter::paint(QPainter& painter, const Picture& picture, const QRectF& target)
{
    if (m_measurements && picture.holdsMeasurements()) {
        m_measurements->paint(painter, picture, target);
        return;
    }
    const double ratio = painter.device()->devicePixelRatio();
    const QRect onDevice(QPoint(qRound(target.left() * ratio), qRound(target.top() * ratio)),
                         (target.size() * ratio).toSize().expandedTo({1, 1}));
    const QSize pixels = picture.pixelSize();
    // Shrinking is FFmpeg's job: it averages where Qt would skip pixels, and the result is copied without resampling.
    const bool shrinks = onDevice.width() <= pixels.width() && onDevice.height() <= pixels.height();
    convert(picture, shrinks ? onDevice.size() : pixels);
    constexpr int blockyScale = 8;
    painter.setRenderHint(QPainter::SmoothPixmapTransform,
                          !shrinks && onDevice.height() < blockyScale * picture.geometry().size().height());
    painter.drawImage(shrinks ? QRectF(QPointF(onDevice.topLeft()) / ratio, QSizeF(onDevice.size()) / ratio) : target,
                      m_image);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
}

void paintStageAround(QPainter& painter, const QRect& area, const QRectF& target)
{
    for (const QRect& border : QRegion(area) - (target & QRectF(area)).adjusted(2, 2, -2, -2).toRect()) {
        painter.fillRect(border, theme().stage);
    }
}

} // namespace kinemark
