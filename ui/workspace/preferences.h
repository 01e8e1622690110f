#pragma once

#include "model/digest.h"
#include "video/disk_cache.h"

/// What is remembered for the user on this machine, outside any project.
namespace kinemark::preferences {

std::int64_t memoryLimit();
void setMemoryLimit(std::int64_t bytes);
DiskCache diskCache();
void setDiskCacheLimit(std::int64_t bytes);

/// For a video whose project could not be put beside it.
QString projectOf(Digest video);
void setProjectOf(Digest video, const QString& path);

} // namespace kinemark::preferences
