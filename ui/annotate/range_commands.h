#pragma once

namespace kinemark {

class Commands;
class Workspace;

/// Moving the ends of the action or region in hand, splitting and joining actions, and going from one to another.
void bindRangeCommands(Workspace& workspace, Commands& commands);

/// Moves the action in hand in time.
void shiftRange(Workspace& workspace, int frames);

} // namespace kinemark
