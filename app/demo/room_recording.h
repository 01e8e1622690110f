#pragma once

#include "project/project.h"

namespace kinemark::demo {

/// How many frames the camera L had filmed when M started.
inline constexpr int roomOffset = 21;

/// Writes the views room-L and room-M into `folder`, laid out as PKU-MMD is: colour, depth and skeletons.
Result<> writeRoom(const QString& folder, const Progress& progress = {});
/// Adds them, with their offset and intervals. One interval of room-L ends too late, for the checks to find.
Result<> addRoom(Project& project, const QString& folder);

} // namespace kinemark::demo
