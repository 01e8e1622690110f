#pragma once

#include "formats/format.h"

namespace kinemark {

/// A note for each kind of thing that `data` has and `format` cannot hold.
QStringList lossesOf(const DataSet& data, const Format& format);

} // namespace kinemark
