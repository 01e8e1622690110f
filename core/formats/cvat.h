#pragma once

#include "formats/format.h"

namespace kinemark {

/// The attribute whose values are a person's actions.
inline const QString cvatActionAttribute = QStringLiteral("action");
/// A CVAT label has boxes or skeletons. Where ours has both, the skeletons get its name with this after it, and
/// each shares a group with its box track.
inline const QString cvatPoseSuffix = QStringLiteral(" pose");

Result<DataSet> readCvat(const Source& source, const ReadContext& context);
QByteArray writeCvat(const DataSet& data, QStringList& notes);

} // namespace kinemark
