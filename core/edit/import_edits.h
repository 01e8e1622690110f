#pragma once

#include "model/annotations.h"

#include <QStringList>

namespace kinemark {

/// `clip` with the people and detections of `incoming` added. What is already there, box for box, is not added
/// again, and a number in use is replaced by a free one; `notes` says so.
Annotations withImported(const Annotations& clip, const Annotations& incoming, QStringList& notes);

/// `incoming` in place of `clip`. People keep the id that their number had, and so their review rounds.
Annotations replacedByImported(const Annotations& clip, Annotations incoming);

} // namespace kinemark
