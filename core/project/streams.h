#pragma once

#include "project/project.h"

namespace kinemark {

/// Gives `clip` the stream. One without a video lasts as long as its longest stream.
void putStream(Clip& clip, const Stream& stream);
/// The same for a file or a folder of images, which is checked and counted; only a first picture is decoded.
Result<> putStreamAt(Clip& clip, const QString& path, StreamKind kind);
/// Says so if the stream is gone, or ends before its clip does. Else empty.
QString shortfallOf(const Clip& clip, const Stream& stream);
QStringList shortfallsOf(const Clip& clip);

/// By its content for skeletons, and else by its name and its folders'.
std::optional<StreamKind> streamKindAt(const QString& path);

// Each of these is one undo step.

/// Gives the clip's shortfalls.
Result<QStringList> attachStream(Project& project, Clip clip, const QString& path, std::optional<StreamKind> kind);
/// The file stays.
Result<> removeStream(Project& project, Clip clip, StreamKind kind);
Result<> setProjection(Project& project, const QList<ClipId>& clips, const Projection& projection);
/// Adds the stream's pictures as a clip in step with this one, so that they can have boxes and joints of their own.
Result<ClipId> addStreamAsView(Project& project, Clip clip, StreamKind kind);

} // namespace kinemark
