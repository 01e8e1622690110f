#pragma once

#include "video/video.h"

namespace kinemark {

/// For each frame, how much of the picture has changed since the one before. It decodes the whole video.
Result<std::vector<float>> motionIn(Video& video, const Progress& progress = {});

} // namespace kinemark
