#pragma once

namespace kinemark {

class Commands;
class Workspace;

/// Selecting by keys, hiding and locking.
void bindSelectionCommands(Workspace& workspace, Commands& commands);

} // namespace kinemark
