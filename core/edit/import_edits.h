#pragma once

#include "model/annotations.h"

#include <QStringList>

namespace kinemark {

/// `clip` with all of `incoming` added. What is already there is not added again, a person who is there with only
/// boxes or only poses gains the other, and a number in use is replaced by a free one; `notes` says so.
Annotations withImported(const Annotations& clip, const Annotations& incoming, QStringList& notes);

/// `incoming` in place of `clip`. People keep the id that their number had, and so their review rounds.
/// Ignore regions stay unless the file could have had some.
Annotations replacedByImported(const Annotations& clip, Annotations incoming, bool speaksOfRegions);

} // namespace kinemark
