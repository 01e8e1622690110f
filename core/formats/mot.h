#pragma once

#include "formats/format.h"

namespace kinemark {

/// MOTChallenge text: ground truth of MOT15 to MOT20, detections and results.
Format motFormat();

Result<Reading> readMot(const Source& source, const ReadContext& context);
Writing writeMot(const Annotations& annotations, const WriteContext& context = {});

} // namespace kinemark
