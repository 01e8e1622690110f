#pragma once

#include "model/change.h"
#include "store/database.h"

namespace kinemark {

Annotations readAnnotations(SQLite::Database& database, LayerId layer);
QList<Action> readIntervals(SQLite::Database& database, LayerId layer);
void writeChange(SQLite::Database& database, LayerId layer, const Change& change);

} // namespace kinemark
