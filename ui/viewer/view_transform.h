#pragma once

#include <QRectF>
#include <QTransform>

namespace kinemark {

/// Zoom and pan. Kept relative to the fitted picture, so that they hold when the window or the picture changes size.
class ViewTransform {
public:
    /// `picture` is in label pixels, each `pixelAspect` times as wide as high.
    void setSizes(QSizeF view, QSize picture, double pixelAspect);

    QTransform toView() const;
    QRectF pictureInView() const { return toView().mapRect(QRectF({}, m_picture)); }
    /// View pixels for each picture pixel, upright.
    double scale() const { return fittedScale() * m_zoom; }

    double zoom() const { return m_zoom; }
    /// As shares of the picture.
    QPointF centre() const { return m_centre; }
    void restore(double zoom, QPointF centre);
    void fit();
    /// What is under `anchor` stays there.
    void zoomBy(double factor, QPointF anchor);
    void panBy(QPointF viewDistance);
    /// Shows `area` of the picture large, with room around it.
    void focusOn(const QRectF& area);
    void centreOn(QPointF picturePoint);

private:
    double fittedScale() const;
    void setZoom(double zoom);

    QSizeF m_view{1, 1};
    QSizeF m_picture{1, 1};
    double m_pixelAspect = 1;
    double m_zoom = 1;
    QPointF m_centre{0.5, 0.5}; ///< As shares of the picture.
};

} // namespace kinemark
