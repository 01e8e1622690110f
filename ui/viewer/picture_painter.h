#pragma once

#include "ui/viewer/measurement_painter.h"
#include "video/converter.h"

#include <optional>

class QPainter;

namespace kinemark {

/// For the screen only: neither the tracker nor any export sees it. Both run from -100 to 100.
struct Exposure {
    int brightness = 0;
    int contrast = 0;

    bool operator==(const Exposure&) const = default;
};

/// Draws a decoded picture at any zoom, converting it once and no larger than it is shown.
class PicturePainter {
public:
    void setExposure(Exposure exposure);
    /// With a kind, pictures that hold measurements are shaded as the user has chosen for it.
    void setKind(std::optional<StreamKind> kind);
    void paint(QPainter& painter, const Picture& picture, const QRectF& target);
    /// Null without a kind.
    const MeasurementPainter* measurements() const { return m_measurements ? &*m_measurements : nullptr; }

private:
    void convert(const Picture& picture, QSize size);

    Converter m_exactConverter;
    Converter m_previewConverter;
    std::optional<MeasurementPainter> m_measurements;
    Exposure m_exposure;
    std::optional<Picture> m_picture;
    QImage m_image;
};

/// Fills what a picture at `target` leaves of `area`.
void paintStageAround(QPainter& painter, const QRect& area, const QRectF& target);

} // namespace kinemark
