#pragma once

#include "formats/format.h"

namespace kinemark {

/// Formats that share COCO's layout, and differ in what the third number of a joint means.
enum class CocoDialect {
    Coco,      ///< 0 absent, 1 invisible, 2 visible. In a list of results, a confidence.
    PoseTrack, ///< 1 visible; 0 invisible, or absent at 0, 0.
    AlphaPose, ///< A confidence.
};

Result<DataSet> readCocoLayout(const Source& source, const ReadContext& context, CocoDialect dialect);
QByteArray writeCocoLayout(const DataSet& data, CocoDialect dialect, QStringList& notes);

} // namespace kinemark
