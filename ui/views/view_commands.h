#pragma once

#include <QWidget>

namespace kinemark {

class Commands;
class StreamStyle;
class ViewSet;
class Workspace;

/// Going from view to view, grouping, aligning and copying. Dialogs belong to `over`.
void bindViewCommands(Workspace& workspace, Commands& commands, ViewSet& views, StreamStyle& style, QWidget* over);

} // namespace kinemark
