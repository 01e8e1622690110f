#pragma once

#include "model/catalog.h"
#include "store/database.h"

#include <QDir>

namespace kinemark {

// Video paths are stored relative to `folder`, the project's, so that the two can move together.

Catalog readCatalog(SQLite::Database& database, const QDir& folder);
void writeCatalog(SQLite::Database& database, const QDir& folder, const Catalog& catalog);
void writeClips(SQLite::Database& database, const QDir& folder, const QList<Clip>& clips);
void removeLayer(SQLite::Database& database, LayerId layer);
void removeClip(SQLite::Database& database, ClipId clip);
void writeUser(SQLite::Database& database, const User& user);

void writeTags(SQLite::Database& database, ClipId clip, const QStringList& tags);
Schema readSchema(SQLite::Database& database);
void writeSchema(SQLite::Database& database, const Schema& schema);

void writePolicy(SQLite::Database& database, const Policy& policy);

/// With links resolved, so that relative video paths mean the same however the project was reached.
QDir folderOf(const QString& projectPath);

} // namespace kinemark
