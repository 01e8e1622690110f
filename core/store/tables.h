#pragma once

#include "store/database.h"

namespace kinemark {

/// "Kine", in the file's header.
inline constexpr int projectApplicationId = 0x4B696E65;

/// The format that this program writes.
int currentFormatVersion();

/// Brings the tables from `version` to the current one, step by step, inside the caller's transaction.
/// Version 0 is an empty file.
void upgradeTables(SQLite::Database& database, int version);

} // namespace kinemark
