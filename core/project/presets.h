#pragma once

#include "model/schema.h"

#include <QStringList>

namespace kinemark {

inline const QString defaultPreset = QStringLiteral("hieve");

QStringList presetNames();
Result<Schema> presetSchema(const QString& name);

} // namespace kinemark
