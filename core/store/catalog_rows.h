#pragma once

#include "model/catalog.h"
#include "store/database.h"

#include <QDir>

namespace kinemark {

// Video paths are stored relative to `folder`, the project's, so that the two can move together.

Catalog readCatalog(Database& database, const QDir& folder);
void writeCatalog(Database& database, const QDir& folder, const Catalog& catalog);
void writeClips(Database& database, const QDir& folder, const QList<Clip>& clips);
void writeListings(Database& database, const QList<Clip>& clips);
void removeLayer(Database& database, LayerId layer);
void removeClip(Database& database, ClipId clip);
void writeUser(Database& database, const User& user);

void writeTags(Database& database, ClipId clip, const QStringList& tags);
Schema readSchema(Database& database);
void writeSchema(Database& database, const Schema& schema);

void writePolicy(Database& database, const Policy& policy);

/// With links resolved, so that relative video paths mean the same however the project was reached.
QDir folderOf(const QString& projectPath);

} // namespace kinemark
