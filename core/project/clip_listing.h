#pragma once

#include "project/project.h"

namespace kinemark {

// What the clip list shows. Each is for leads, and one undo step.
// Removing and bringing back give the clips as they then are: one whose name is taken where it goes gets another.

Result<> renameClip(Project& project, ClipId clip, const QString& name);

/// Their labels, history and review stay in the file, and nothing else shows, counts or exports them.
Result<QList<Clip>> removeClips(Project& project, const QList<ClipId>& clips);

Result<QList<Clip>> bringBackClips(Project& project, const QList<ClipId>& clips);

} // namespace kinemark
