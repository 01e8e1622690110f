#pragma once

#include "model/ids.h"

class QWidget;

namespace kinemark {

class Commands;
class Workspace;

/// Gives a class to what is in hand: the marked range, the selected action, or the selected person from this frame on.
void applyClass(Workspace& workspace, ClassId actionClass);
void askForInterval(Workspace& workspace, QWidget* over);

/// The class picker opens over `over`.
void bindActionCommands(Workspace& workspace, Commands& commands, QWidget* over);

} // namespace kinemark
