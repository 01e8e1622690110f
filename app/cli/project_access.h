#pragma once

#include "project/importing.h"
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

/// Says what went to `path`, with the notes from reading it and from writing it.
void printWritten(const TransferSummary& summary, const QString& path, const QStringList& readingNotes = {});

/// "40", or "40:52" with both ends included.
Result<FrameRange> framesIn(const QString& text);

} // namespace kinemark::cli
