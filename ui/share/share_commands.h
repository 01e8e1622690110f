#pragma once

#include <QWidget>
#include <functional>

namespace kinemark {

class Commands;
class TeamLink;
class Workspace;

/// `open` opens a project by its path.
void bindShareCommands(Workspace& workspace, Commands& commands, TeamLink& link,
                       std::function<bool(const QString&)> open, QWidget* window);

} // namespace kinemark
