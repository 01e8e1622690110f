#pragma once

#include "model/progress.h"
#include "video/frame_index.h"
#include "video/frame_reader.h"

namespace kinemark {

/// Decodes a file from its start, which is what defines frame N, and records every packet and frame in `index`.
/// It stops once `until` is there. `sink`, if given, must not keep the pictures (see Decoder::openDefining).
Result<> runVerifyingPass(const QString& path, FrameIndex& index, Frame until, const PictureSink& sink,
                          const Progress& progress);

} // namespace kinemark
