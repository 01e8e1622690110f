#pragma once

#include "model/catalog.h"
#include <QPainter>

namespace kinemark {

class StreamStyle;
class ViewSet;

/// The clip's 3-D skeletons on one of its pictures: its colour, or with `stream` that sensor's.
void paintBodyOverlay(QPainter& painter, const QTransform& toView, QSize picture, const ViewSet& views,
                      const StreamStyle& style, const Clip& clip, std::optional<StreamKind> stream, Frame frame);

} // namespace kinemark
