#pragma once

#include "model/schema.h"

#include <QStringList>

namespace kinemark {

inline const QString defaultPreset = QStringLiteral("hieve");

QStringList presetNames();
Result<Schema> presetSchema(const QString& name);

/// Those of well-known data sets, each with a new id. HiEve's is the first, and the one that presets have.
QList<Skeleton> standardSkeletons();
/// "hieve", "coco", "crowdpose", "posetrack" or "halpe".
Skeleton standardSkeleton(const QString& name);

} // namespace kinemark
