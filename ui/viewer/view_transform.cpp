#include "ui/viewer/view_transform.h"

#include <algorithm>

namespace kinemark {

void ViewTransform::setSizes(QSizeF view, QSize picture, double pixelAspect)
{
    m_view = view;
    m_picture = picture;
    m_pixelAspect = pixelAspect;
}

double ViewTransform::fittedScale() const
{
    // A small pane has no room to spare.
    const double margin = m_view.height() < 300 ? 0 : 8;
    const QSizeF room = (m_view - QSizeF(2 * margin, 2 * margin)).expandedTo({1, 1});
    return std::min(room.width() / (m_picture.width() * m_pixelAspect), room.height() / m_picture.height());
}

QTransform ViewTransform::toView() const
{
    return QTransform::fromTranslate(m_view.width() / 2, m_view.height() / 2)
        .scale(scale() * m_pixelAspect, scale())
        .translate(-m_centre.x() * m_picture.width(), -m_centre.y() * m_picture.height());
}

void ViewTransform::fit()
{
    m_zoom = 1;
    m_centre = {0.5, 0.5};
}

void ViewTransform::restore(double zoom, QPointF centre)
{
    setZoom(zoom);
    centreOn({centre.x() * m_picture.width(), centre.y() * m_picture.height()});
}

void ViewTransform::setZoom(double zoom)
{
    // Below the fit there is room to draw boxes that reach out of the picture.
    constexpr double smallestZoom = 0.5;
    constexpr double largestScale = 40;
    m_zoom = std::clamp(zoom, smallestZoom, std::max(2.0, largestScale / fittedScale()));
}

void ViewTransform::zoomBy(double factor, QPointF anchor)
{
    const QPointF held = toView().inverted().map(anchor);
    setZoom(m_zoom * factor);
    panBy(anchor - toView().map(held));
    if (factor < 1 && m_zoom <= 1) {
        m_centre = {0.5, 0.5};
    }
}

void ViewTransform::panBy(QPointF viewDistance)
{
    centreOn(toView().inverted().map(QPointF(m_view.width(), m_view.height()) / 2 - viewDistance));
}

void ViewTransform::focusOn(const QRectF& area)
{
    constexpr double roomAround = 1.5;
    const QSizeF size = area.size().expandedTo({8, 8}) * roomAround;
    setZoom(std::min(m_view.width() / (size.width() * m_pixelAspect), m_view.height() / size.height()) / fittedScale());
    m_zoom <= 1 ? fit() : centreOn(area.center());
}

void ViewTransform::centreOn(QPointF picturePoint)
{
    m_centre = {std::clamp(picturePoint.x() / m_picture.width(), 0.0, 1.0),
                std::clamp(picturePoint.y() / m_picture.height(), 0.0, 1.0)};
}

} // namespace kinemark
