#pragma once

#include "project/project.h"

namespace kinemark {

struct PackRequest {
    QString path;
    QList<ClipId> clips; ///< If empty: those that are assigned to `holder`, or else all.
    std::optional<Assignee> holder;
    bool withVideos = false; ///< And streams, in the folder NAME-videos beside it.
};

/// Writes an ordinary project with those clips, their labels, history and review, and notes that it is out. It never
/// replaces a file.
Result<Loan> pack(Project& project, const PackRequest& request, const Progress& progress = {});

/// Whether labelling or checking it is assigned to them, or to their group.
bool isAssignedTo(const Assignee& holder, ClipId clip, const Catalog& catalog);

/// Oldest first.
Result<QList<Loan>> loansOf(Project& project);

} // namespace kinemark
