#pragma once

#include "render/shading.h"
#include "video/picture.h"
#include <QPainter>

namespace kinemark {

/// Draws depth or infrared through a colour map, and tells what it shows.
class MeasurementPainter {
public:
    MeasurementPainter(StreamKind kind, const Shading& shading) : m_kind(kind), m_shading(shading) {}

    void paint(QPainter& painter, const Picture& picture, const QRectF& target);
    /// In the bottom right corner of `area`, once a picture has been painted.
    void paintScale(QPainter& painter, const QRectF& area) const;
    /// `pointer` is in pixels of the picture that was painted last. Empty outside it.
    QString readingAt(QPointF pointer) const;

private:
    StreamKind m_kind;
    Shading m_shading;
    std::optional<ValueRange> m_range;
    std::optional<Picture> m_picture;
    QImage m_values;
    QImage m_image;
};

} // namespace kinemark
