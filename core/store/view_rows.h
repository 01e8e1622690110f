#pragma once

#include "model/catalog.h"
#include "store/database.h"
#include <QDir>
#include <map>

namespace kinemark {

/// Only those that differ from a plain clip's. Paths are stored relative to `folder`.
std::map<ClipId, View> readViews(Database& database, const QDir& folder);
void writeView(Database& database, const QDir& folder, ClipId clip, const View& view);

} // namespace kinemark
