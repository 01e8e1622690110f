#pragma once

#include <QToolButton>

namespace kinemark {

class Commands;
class Workspace;

/// Shows who is working, switches to another user, and adds one.
class UserButton : public QToolButton {
    Q_OBJECT

public:
    UserButton(Workspace& workspace, Commands& commands);

private:
    void fillMenu(const QList<QAction*>& more);
    void addUser();

    Workspace& m_workspace;
};

} // namespace kinemark
