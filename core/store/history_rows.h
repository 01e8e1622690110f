#pragma once

#include "model/history.h"
#include "store/database.h"

namespace kinemark {

/// Newest first.
std::vector<HistoryRow> readHistory(SQLite::Database& database, const HistoryFilter& filter);
void writeSetupHistory(SQLite::Database& database, UserId user, const QString& title);

} // namespace kinemark
