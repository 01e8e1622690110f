#pragma once

#include "ui/timeline/timeline_rows.h"
#include <QPainter>

namespace kinemark {

/// Each pixel shows the most that any of its frames has. `motion` runs from 0 to 1.
void paintMotionRow(QPainter& painter, const TimeAxis& axis, const QRectF& row, const std::vector<float>& motion);

} // namespace kinemark
