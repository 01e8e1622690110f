#pragma once

#include "render/figures.h"

#include <QFont>
#include <QHash>
#include <QImage>
#include <QTransform>

class QPainter;

namespace kinemark {

/// Draws boxes, skeletons and captions, at sizes that do not depend on the zoom.
/// Crowds are fast because edges are filled rectangles, bones are batched, and joints and captions are cached images.
class OverlayPainter {
public:
    explicit OverlayPainter(const QFont& font);

    /// `toView` takes picture pixels to the painter's coordinates, without rotation.
    void paint(QPainter& painter, const QTransform& toView, std::span<const Figure> figures, const Skeleton& skeleton);
    /// A disc, or a ring for an invisible joint.
    void paintJoint(QPainter& painter, QPointF centre, Side side, Visibility visibility, int radius);

private:
    void paintLayer(QPainter& painter, const QTransform& toView, std::span<const Figure* const> figures,
                    const Skeleton& skeleton);
    void paintCaption(QPainter& painter, const QRectF& box, const Figure& figure);
    /// Forgets the cached images if they were made for another screen.
    void useRatioOf(const QPainter& painter);

    QFont m_font;
    double m_ratio = 0;
    std::vector<QRectF> m_captionPlaces; ///< Taken so far in this painting.
    QHash<int, QImage> m_joints;
    QHash<std::pair<QString, QRgb>, QImage> m_captions;
};

} // namespace kinemark
