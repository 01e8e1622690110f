#pragma once

#include "model/bodies.h"
#include <QPainter>
#include <functional>

namespace kinemark {

/// From space to the painter's coordinates. Empty for a point that cannot be seen.
using Projector = std::function<std::optional<QPointF>(SpacePoint)>;

/// Left and right have their usual colours; the spine and the head tell the two bodies apart.
void paintBodies(QPainter& painter, const BodyFrame& bodies, const Projector& project, double thickness);

} // namespace kinemark
