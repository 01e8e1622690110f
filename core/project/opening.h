#pragma once

#include "project/project.h"
#include "video/video.h"

#include <QFileInfo>

namespace kinemark {

/// Whether a path is meant as a project, by its suffix or its content.
bool namesProject(const QString& path);

/// A project, and the clip in it that was asked for.
struct Opening {
    std::unique_ptr<Project> project;
    std::optional<ClipId> clip;
    std::shared_ptr<Video> video; ///< The clip's, if it had to be opened anyway.
    QString intendedPath;         ///< Where a draft's file belongs.
};

/// Opens a project; or the project that a video has beside it or at `rememberedProject`; or makes a draft for it.
Result<Opening> openProjectOrVideo(const QString& path, const QString& userName,
                                   const std::function<QString(Digest)>& rememberedProject = {},
                                   const DiskCache& cache = DiskCache());

} // namespace kinemark
