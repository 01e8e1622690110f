#pragma once

#include "model/ids.h"

class QWidget;

namespace kinemark {

class Commands;
class Workspace;

/// Swapping, merging, splitting, renumbering and thinning. Popups open over `over`.
void bindIdentityCommands(Workspace& workspace, Commands& commands, QWidget* over);

/// From the frame on screen on.
void swapSelectedWith(Workspace& workspace, TrackId other);

} // namespace kinemark
