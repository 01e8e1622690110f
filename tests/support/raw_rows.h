#pragma once

#include <QStringList>

namespace kinemark::testing {

/// What any SQLite client gets from a project file, with "|" between a row's columns.
QStringList rowsOf(const QString& path, const QString& sql);

} // namespace kinemark::testing
