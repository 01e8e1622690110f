#pragma once

#include "model/annotations.h"
#include "render/figures.h"

#include <QPainter>

namespace kinemark {

/// Thin outlines of figures from the frame before (red, dashed) or after (green, dotted).
void paintOnionSkin(QPainter& painter, const QTransform& toView, std::span<const Figure> figures, Direction side);

/// The way that a person's feet take around `frame`, with a dot for each key placed by hand. The way ahead is fainter.
void paintTrail(QPainter& painter, const QTransform& toView, const Track& track, Frame frame);

} // namespace kinemark
