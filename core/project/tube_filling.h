#pragma once

#include "project/project.h"

namespace kinemark {

struct FilledTubes {
    qsizetype count = 0;
    QStringList notes;
};

/// Tracks the frames that tubes lack, in one clip or in all. Each clip is saved when it is done, as one undo step, so a
/// failure or cancelling keeps those before.
Result<FilledTubes> fillAllTubes(Project& project, std::optional<ClipId> only, const Progress& progress = {});

QString describe(const FilledTubes& tubes);

} // namespace kinemark
