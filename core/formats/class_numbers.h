#pragma once

#include "formats/data_set.h"

namespace kinemark {

/// The numbers under which a file lists the classes that `data` uses: their own, unless two share one or one lies
/// below `lowest`. Then they are counted in the schema's order, and `notes` says so.
std::map<ClassId, int> classNumbersOf(const DataSet& data, int lowest, QStringList& notes);

/// Gives the classes that have only a number their name in `preset`, or else one such as "action 7"; and those that
/// have only a name a number.
void completeClasses(Schema& schema, const QString& preset);

} // namespace kinemark
