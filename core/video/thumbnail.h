#pragma once

#include "video/disk_cache.h"

#include <QImage>

namespace kinemark {

/// A small picture of a video's first frame, kept in `cache`. Null if the video is not there or is another one.
QImage thumbnailOf(const QString& path, Digest fingerprint, const DiskCache& cache);

} // namespace kinemark
