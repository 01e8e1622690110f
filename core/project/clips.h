#pragma once

#include "project/project.h"
#include "video/video.h"

#include <QFileInfo>

namespace kinemark {

inline const QString projectSuffix = QStringLiteral(".kinemark");

/// With links resolved in the folder but not in the name, which is the one that the user knows.
QFileInfo placeOf(const QString& path);

/// An image stands for its folder.
QString videoPathFor(const QString& path);

/// A folder's whole name, or a file's without its suffix.
QString stemOf(const QFileInfo& file);

/// A clip for `video`, named after its file's stem. Where that name is taken, its folder's name goes in front.
Clip clipFor(const Video& video, const QList<Clip>& others);

/// Adds videos and folders of images, all or none, without decoding them. One that the project already has, by
/// content, is not added again; `notes` says so, and if it had moved it is relinked. One that is named like a clip
/// without a video becomes that clip's. Those named like "0002-L" and "0002-M" become a recording, and the likes of
/// "0002-L-depth" its streams.
Result<QList<Clip>> addVideos(Project& project, const QStringList& given, QStringList& notes,
                              const Progress& progress = {});

/// Opens a clip's video, looking beside the project if it has moved. Another video under its name is refused.
Result<std::shared_ptr<Video>> openVideoOf(Project& project, const Clip& clip, const DiskCache& cache = DiskCache());
/// Points a clip at a video with the same content. An image stands for its folder.
Result<> relinkClip(Project& project, Clip clip, const QString& path);
/// Stores a verified video's exact length with its clip.
Result<> recordFrameCount(Project& project, Clip clip, const Video& video);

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
