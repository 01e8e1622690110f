#pragma once

#include "project/clips.h"
#include "render/figures.h"

class QImage;

namespace kinemark::bench {

/// People who drift about the picture over `frames`, each with a box, 14 joints, and another action every 100
/// frames.
Annotations crowd(const Schema& schema, QSize picture, FrameRange frames, int people = 150);

/// As "clip-1" and so on, all on the same video.
Result<> addCrowdedClips(Project& project, const Video& video, int clipCount, int people);

/// The obvious way: a smooth `drawImage`, then antialiased `drawRect`, `drawLine`, `drawEllipse` and `drawText`.
void paintPlainly(QImage& canvas, const QImage& picture, std::span<const Figure> figures, const Skeleton& skeleton);

} // namespace kinemark::bench
