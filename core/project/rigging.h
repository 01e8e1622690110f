#pragma once

#include "project/label_search.h"
#include "project/project.h"

namespace kinemark {

// What files named as in PKU-MMD become when they are added or imported: views of recordings, and their streams.

/// Takes out of `paths` those that are named as streams of a view among `clips` or the other paths.
QList<FoundStream> takeStreamsFrom(QStringList& paths, const QList<Clip>& clips);

/// Gives `clips` the streams that name them, and groups them by name where one of `newcomers` is among the views.
Result<> rigUp(QList<Clip>& clips, const QList<Clip>& newcomers, const QList<FoundStream>& streams, QStringList& notes);

/// Adds to an import the grouping of its new clips, and offsets from the labels for views that have none.
/// `intervals` are those of the clips that it brings labels to, as they will be.
Result<> rigUp(Project& project, Intake& intake, const std::map<ClipId, QList<Action>>& intervals, QStringList& notes);

} // namespace kinemark
