#pragma once

#include <QWidget>

namespace kinemark {

class Commands;
class Workspace;

/// The workspaces, the tools, undo, and the user.
class TopBar : public QWidget {
    Q_OBJECT

public:
    TopBar(Workspace& workspace, Commands& commands);
};

} // namespace kinemark
