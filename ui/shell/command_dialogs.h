#pragma once

class QWidget;

namespace kinemark {

class Commands;

/// Lists the commands that are available now.
void askForCommand(const Commands& commands, QWidget* window);
void showShortcutSheet(const Commands& commands, QWidget* window);

} // namespace kinemark
