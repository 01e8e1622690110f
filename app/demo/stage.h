#pragma once

#include "demo/cast.h"

#include <QImage>
#include <QRectF>

namespace kinemark::demo {

/// Draws the frames, and knows from the same shapes what each one shows.
class Stage {
public:
    Stage();

    QImage draw(Frame frame) const;
    /// Around all that is drawn of the body.
    static QRectF boundsOf(const Body& body);
    /// Whether the kiosk or a nearer actor covers `point` of `actor`. `bodies` are the whole cast's.
    static bool isCovered(QPointF point, std::size_t actor, const std::vector<Body>& bodies);

private:
    QImage m_background;
};

} // namespace kinemark::demo
