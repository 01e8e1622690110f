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

/// Stores a verified video's exact length with its clip.
Result<> recordFrameCount(Project& project, Clip clip, const Video& video);

} // namespace kinemark
