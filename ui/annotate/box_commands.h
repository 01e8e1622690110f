#pragma once

namespace kinemark {

class Commands;
class Workspace;

/// Keys, leaving, inheriting, copying and pasting.
void bindBoxCommands(Workspace& workspace, Commands& commands);

/// For the selected people, on the marked frames or from this one on.
void toggleInvisible(Workspace& workspace);

} // namespace kinemark
