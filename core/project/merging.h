#pragma once

#include "project/project.h"
#include "project/reception.h"

namespace kinemark {

enum class Merging { Preview, ForReal };

/// Takes in a work package, or any other project, as one transaction. That file is only read.
Result<MergeSummary> mergePackage(Project& project, const QString& path, Merging merging,
                                  const Progress& progress = {});

/// Gives a project that was never shared the first versions of its catalog.
void beginSharing(Store::Session& session);

} // namespace kinemark
