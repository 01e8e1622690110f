#pragma once

#include "formats/format.h"

namespace kinemark {

/// The ground-truth pickle, the pickles of frame and tube detections and of person boxes, and mmaction2's table.
Result<DataSet> readMultiSports(const Source& source, const ReadContext& context);
/// Tube detections if the tubes have confidences; frame detections if there are only detections; else ground truth.
QByteArray writeMultiSports(const DataSet& data, QStringList& notes);

} // namespace kinemark
