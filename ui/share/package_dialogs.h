#pragma once

#include <QWidget>

namespace kinemark {

class Workspace;

void askToPack(Workspace& workspace, QWidget* parent);
/// Shows what the package would bring, and merges it if the user agrees.
void askToMerge(Workspace& workspace, const QString& path, QWidget* parent);
/// What is out, and with whom.
void showPackages(Workspace& workspace, QWidget* parent);

} // namespace kinemark
