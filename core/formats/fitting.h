#pragma once

#include "formats/data_set.h"
#include "formats/format.h"

namespace kinemark {

/// `labels` for a video: shares of the picture become pixels if `from` is `unitSize`, and what a file gave in seconds
/// goes to the frames that `clock` has for those times.
Annotations fittedToVideo(Annotations labels, QSize from, QSize to, const Clock& clock);

/// Whether any of it was given in seconds.
bool isTimed(const Annotations& labels);

/// `labels` that were placed without their video, moved to the frames that their images have in `context`.
Result<Annotations> placedByImages(Annotations labels, const ReadContext& context);

} // namespace kinemark
