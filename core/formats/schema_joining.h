#pragma once

#include "formats/format.h"

namespace kinemark {

/// Adds to `schema` what `data` needs and it lacks, and puts the clips of `data` into its terms. Labels, classes,
/// attributes and joints are matched by name. Nothing that `schema` had is changed, and nothing of `data` is lost.
/// A `schema` without labels becomes that of `data`.
void joinInto(Schema& schema, DataSet& data, const Format& format);

} // namespace kinemark
