#pragma once

#include "model/annotations.h"
#include "model/progress.h"
#include "model/schema.h"

namespace kinemark::demo {

Result<> writeClip(const QString& path, const Progress& progress = {});

/// The exact labels of everybody in the clip, numbered from 1. The last is the one that the project leaves out.
Annotations trueLabels(const Schema& schema);

/// Makes the sample project in `folder` unless it is there, and gives its path. `userName` is its lead.
Result<QString> ensureProject(const QString& folder, const QString& userName, const Progress& progress = {});

} // namespace kinemark::demo
