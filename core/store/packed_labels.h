#pragma once

#include "model/annotations.h"

namespace kinemark {

/// Tracks, actions, detections and regions as one blob. It keeps how they look, not where their keys came from.
QByteArray packed(const Annotations& labels);
/// Throws DamagedRow.
Annotations unpacked(QByteArrayView blob);

} // namespace kinemark
