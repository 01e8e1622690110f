#pragma once

class QWidget;

namespace kinemark {

void showPreferences(QWidget* window);
void showAbout(QWidget* window);

} // namespace kinemark
