#pragma once

#include "project/project.h"

namespace kinemark::cli {

/// The value of --user.
QString& actingUser();

Result<std::unique_ptr<Project>> openAsActingUser(const QString& path);

/// The clip that --clip names. Empty if the option was not given.
Result<std::optional<ClipId>> chosenClip(const Project& project, const QString& name);

/// A user by name, or else a group.
Result<Assignee> assigneeNamed(const Catalog& catalog, const QString& user, const QString& group);

/// Adds videos, or the folders of data sets, and prints what became of each.
Result<> addAndReport(Project& project, const QStringList& videos, const std::function<Result<>()>& beforeReport = {});

/// "40", or "40:52" with both ends included.
Result<FrameRange> framesIn(const QString& text);

} // namespace kinemark::cli
