#pragma once

#include "project/project.h"

namespace kinemark {

/// What the panels may read at any time: a cheap copy, since the project itself can be lent to a worker.
struct ProjectView {
    Catalog catalog;
    QList<Clip> removedClips;
    QString path; ///< Empty until the first edit.
    QString userName;
    Annotations labels;
    std::vector<std::pair<QString, Annotations>> predictions;
    std::map<ClipId, Annotations> otherViews; ///< The labels of the rest of the clip's recording.
    QString undoTitle;
    QString redoTitle;
};

Result<ProjectView> viewOf(Project& project, std::optional<ClipId> clipId);

} // namespace kinemark
