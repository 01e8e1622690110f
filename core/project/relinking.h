#pragma once

#include "project/project.h"
#include "video/video.h"

#include <QFileInfo>

namespace kinemark {

/// By content.
bool isVideoOf(const Clip& clip, const QString& path);
std::unexpected<Error> failDifferentVideo(const Clip& clip, const QString& path);

/// Opens a clip's video, looking beside the project if it has moved. Another video under its name is refused.
Result<std::shared_ptr<Video>> openVideoOf(Project& project, const Clip& clip, const DiskCache& cache = DiskCache());
/// Points a clip at a video with the same content. An image stands for its folder.
Result<> relinkClip(Project& project, Clip clip, const QString& path);
} // namespace kinemark
