#pragma once

#include "formats/source.h"
#include "model/bodies.h"

namespace kinemark {

// PKU-MMD's skeleton files: a line for each frame, with x, y and z of 25 joints of two bodies.

/// Also if a line has gone wrong, so that reading it can say which.
bool looksLikeSkeletons(const Source& source);
Result<Bodies> readSkeletons(const Source& source);
Result<Bodies> loadSkeletons(const QString& path);
Stream streamOf(const Bodies& bodies, const QString& path);

} // namespace kinemark
