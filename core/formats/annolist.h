#pragma once

#include "formats/format.h"

namespace kinemark {

/// Formats that share the "annolist" layout of PoseTrack 2017.
enum class AnnolistDialect {
    Hieve,     ///< The box is the whole person's.
    PoseTrack, ///< The box is the head's, and the joints have other ids.
};

Result<DataSet> readAnnolist(const Source& source, const ReadContext& context, AnnolistDialect dialect);
QByteArray writeAnnolist(const DataSet& data, AnnolistDialect dialect, QStringList& notes);

} // namespace kinemark
