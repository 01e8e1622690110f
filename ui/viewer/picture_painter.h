#pragma once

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
    void paint(QPainter& painter, const Picture& picture, const QRectF& target);

private:
    void convert(const Picture& picture, QSize size);

    Converter m_exactConverter;
    Converter m_previewConverter;
    Exposure m_exposure;
    std::optional<Picture> m_picture;
    QImage m_image;
};

} // namespace kinemark
