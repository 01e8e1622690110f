#pragma once

#include "model/progress.h"
#include "video/frame_index.h"
#include "video/frame_reader.h"

namespace kinemark {

struct PassOptions {
    Frame until = frameLimit; ///< The pass may stop once this frame is in the index.
    int threads = 1;
    PictureSink sink; ///< Sees every picture; a second time, if the pass has to start over.
};

/// Decodes a file from its start, which is what defines frame N, and records every packet and frame in `index`.
/// Threads change what a damaged file decodes to, so at the first sign of damage the pass starts over with one.
Result<> runVerifyingPass(const QString& path, FrameIndex& index, const PassOptions& options, const Progress& progress);

} // namespace kinemark
