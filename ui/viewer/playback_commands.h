#pragma once

namespace kinemark {

class Commands;
class Workspace;

/// Playing, stepping, jumping between keys, marks and looping.
void bindPlaybackCommands(Workspace& workspace, Commands& commands);

} // namespace kinemark
