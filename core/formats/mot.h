#pragma once

#include "formats/format.h"

namespace kinemark {

/// MOTChallenge text: ground truth of MOT15 to MOT20, detections and results. Frames count from `givenFirstFrame`;
/// without it from 1, unless there is a frame 0.
Result<DataSet> readMot(const Source& source, const ReadContext& context = {},
                        std::optional<int> givenFirstFrame = std::nullopt);

/// Rows have 10 columns if `hasTenColumns`, or if any came with 10; else 9.
QByteArray writeMot(const Annotations& annotations, int firstFrame, bool hasTenColumns, QStringList& notes);

} // namespace kinemark
