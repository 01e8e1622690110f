#pragma once

class QWidget;

namespace kinemark {

void showShortcutSheet(QWidget* window);
void showPreferences(QWidget* window);
void showAbout(QWidget* window);

} // namespace kinemark
