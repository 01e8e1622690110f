#pragma once

#include "model/history.h"
#include "store/database.h"

namespace kinemark {

/// Newest first.
std::vector<HistoryRow> readHistory(Database& database, const HistoryFilter& filter);
void writeSetupHistory(Database& database, UserId user, const QString& title);

} // namespace kinemark
