#pragma once

#include "project/project.h"
#include "project/reception.h"

namespace kinemark {

enum class Merging { Preview, ForReal };

/// Takes in a work package, or any other project, as one transaction. That file is only read.
Result<MergeSummary> mergePackage(Project& project, const QString& path, Merging merging,
                                  const Progress& progress = {});

/// Takes the last merge back, also in a later run, unless the labels that it changed have been changed since. If other
/// work has been done or sent meanwhile, only its labels go, as a new edit. Says which it was.
Result<QString> undoMerge(Project& project);

/// Gives a project that was never shared the first versions of its catalog.
void beginSharing(Store::Session& session);

} // namespace kinemark
