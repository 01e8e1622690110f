#pragma once

#include "render/caption_places.h"
#include "render/figures.h"

#include <QFont>
#include <QHash>
#include <QImage>
#include <QLineF>
#include <QPolygonF>
#include <QTransform>

class QPainter;

namespace kinemark {

/// Draws boxes, skeletons and captions, at sizes that do not depend on the zoom.
/// Crowds are fast because edges are filled rectangles, bones are batched, and joints and captions are cached images.
class OverlayPainter {
public:
    explicit OverlayPainter(const QFont& font);

    /// `toView` takes picture pixels to the painter's coordinates, without rotation.
    void paint(QPainter& painter, const QTransform& toView, std::span<const Figure> figures);
    /// The same, for a picture that was painted last time too. A crowd around the people in hand is kept as one image
    /// for as long as it does not change. The painter must cover its device, and the skeletons be as they were.
    void paintAgain(QPainter& painter, const QTransform& toView, std::span<const Figure> figures);
    /// A disc, or a ring for an invisible joint.
    void paintJoint(QPainter& painter, QPointF centre, Side side, Visibility visibility, int radius);

private:
    struct Crowd {
        std::vector<Figure> figures;
        QTransform toView;
        QImage image;
        CaptionPlaces captionPlaces;
    };

    void paintLayers(QPainter& painter, const QTransform& toView, std::span<const Figure> figures);
    void paintLayer(QPainter& painter, const QTransform& toView, std::span<const Figure* const> figures);
    void paintCaption(QPainter& painter, const QRectF& box, const Figure& figure);
    QImage captionImage(const QString& text, const QColor& colour);
    /// Forgets the cached images if they were made for another screen.
    void useRatioOf(const QPainter& painter);

    QFont m_font;
    double m_ratio = 0;
    CaptionPlaces m_captionPlaces;
    Crowd m_crowd;
    QHash<int, QImage> m_joints;
    QHash<std::pair<QString, QRgb>, QImage> m_captions;
};

/// The bones of a figure's pose that have both ends, in picture pixels.
template <class Visitor> void forEachBone(const Figure& figure, Visitor visit)
{
    if (!figure.pose) {
        return;
    }
    for (const Bone& bone : figure.skeleton->bones) {
        const Keypoint from = figure.pose->at(bone.from);
        const Keypoint to = figure.pose->at(bone.to);
        if (from.isPlaced() && to.isPlaced()) {
            visit(QLineF(from.point(), to.point()), figure.skeleton->sideOf(bone));
        }
    }
}

void paintRegion(QPainter& painter, const QPolygonF& outline, Emphasis emphasis);

} // namespace kinemark
