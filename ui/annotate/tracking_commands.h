#pragma once

#include "ui/workspace/commands.h"
#include "ui/workspace/workspace.h"

namespace kinemark {

/// Going to doubtful frames, and filling all tubes.
void bindTrackingCommands(Workspace& workspace, Commands& commands, QWidget* window);

} // namespace kinemark
