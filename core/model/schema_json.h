#pragma once

#include "model/schema.h"

#include <QJsonObject>

namespace kinemark {

// Presets and project files share this form.

/// Labels, classes and attributes without an id get a new one.
Result<Schema> schemaFromJson(const QJsonObject& json);
QJsonObject toJson(const Schema& schema);
Result<Skeleton> skeletonFromJson(const QJsonValue& json);

} // namespace kinemark
