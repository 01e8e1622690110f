#pragma once

#include "project/project.h"
#include "views/timed_view.h"

namespace kinemark {

// Each of the changes here is one undo step.

/// For changing these clips, all of which the project has. Those that do not differ are left out.
Intake intakeOf(const Catalog& catalog, const QString& title, const QList<Clip>& changed);

/// Makes the clips views of the recording `name`, beside any that it has. An empty name takes them out of theirs.
Result<> groupClips(Project& project, const QString& name, const QList<ClipId>& clips);
/// The same, but they become its only views. `oldName` is what it is called now.
Result<> regroupClips(Project& project, const QString& oldName, const QString& name, const QList<ClipId>& clips);
/// Gives the number of recordings that gained views.
Result<qsizetype> groupClipsByName(Project& project);

/// `clips` with their intervals. Their clocks go by their rates alone.
Recording readRecording(Store::Session& session, const QList<Clip>& clips);
/// Gives each view with an unsteady rate the times of its video's packets; only if those say too little is it
/// decoded. One whose video is gone keeps its rate.
Recording withExactClocks(Recording views, const Progress& progress = {});
/// The views of the clip's recording. Fails if it is in none.
Result<Recording> recordingOf(Project& project, const Clip& clip, const Progress& progress = {});
/// Saves the views' alignments.
Result<> saveAlignments(Project& project, const Recording& views);

} // namespace kinemark
