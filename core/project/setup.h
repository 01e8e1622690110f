#pragma once

#include "project/project.h"

namespace kinemark {

/// What `Project::changeSchema` would remove from the labels and predictions, a line for each kind, and in which
/// clips. Empty if nothing.
Result<QStringList> removalsUnder(Project& project, const Schema& schema, const Progress& progress = {});

} // namespace kinemark
