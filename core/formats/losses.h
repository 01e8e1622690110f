#pragma once

#include "formats/format.h"

namespace kinemark {

/// A note for each kind of thing that `data` has and `format` cannot hold.
QStringList lossesOf(const DataSet& data, const Format& format);

/// One note, or none. `holdsTag` may be null.
QStringList tagsLost(const DataSet& data, bool (*holdsTag)(const QString&), const QString& title);

} // namespace kinemark
