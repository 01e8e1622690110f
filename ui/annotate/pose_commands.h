#pragma once

namespace kinemark {

class Commands;
class Workspace;

/// What acts on whole poses.
void bindPoseCommands(Workspace& workspace, Commands& commands);

} // namespace kinemark
