#pragma once

#include "model/annotations.h"

namespace kinemark {

// One person's tubes, sorted by id like all rows. They never overlap.

QList<Action> tubesOf(const Annotations& clip, TrackId actor);
/// What is left outside `frames`. Of a tube that falls in two, the first part keeps the id.
QList<Action> tubesOutside(const QList<Action>& tubes, FrameRange frames);
/// With a tube that ends at `seam` and one of its class that starts there made into one.
QList<Action> joinedAt(QList<Action> tubes, Frame seam);

} // namespace kinemark
