#pragma once

#include "ui/timeline/time_axis.h"

class QPainter;

namespace kinemark {

class Workspace;

inline constexpr int rulerHeight = 22;

/// Frame numbers, and how far the video has been verified.
void paintRuler(QPainter& painter, const TimeAxis& axis, const Workspace& workspace, int filmstripHeight);
/// The playhead, the marks and the loop, over everything else.
void paintPlayhead(QPainter& painter, const TimeAxis& axis, const Workspace& workspace);

} // namespace kinemark
