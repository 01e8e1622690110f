#pragma once

#include "project/project.h"

namespace kinemark {

// What the clip list shows. Each is for leads, and one undo step.

Result<> renameClip(Project& project, ClipId clip, const QString& name);

/// Their labels, history and review stay in the file, and nothing else shows, counts or exports them.
Result<> removeClips(Project& project, const QList<ClipId>& clips);

/// Gives them as they are now: one whose name has been taken meanwhile gets another.
Result<QList<Clip>> bringBackClips(Project& project, const QList<ClipId>& clips);

} // namespace kinemark
