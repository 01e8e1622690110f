#pragma once

#include "project/clip_names.h"
#include "project/project.h"
#include "video/video.h"

#include <QFileInfo>

namespace kinemark {

/// The place in `clips` of the one without a video that is named like `video`, or like its folder.
std::optional<qsizetype> clipWaitingFor(const QFileInfo& video, const ClipNames& names, const QList<Clip>& clips);

/// `clip`, which had no video, with this one. `changes` gains what puts its layers into the video's pixels and frames.
Result<Clip> withVideo(Project& project, const Clip& clip, const std::shared_ptr<Video>& video,
                       std::vector<LayerChange>& changes, QStringList& notes);

/// Stores the same, and gives its notes. An image stands for its folder.
Result<QStringList> attachVideo(Project& project, const Clip& clip, const QString& path);

} // namespace kinemark
