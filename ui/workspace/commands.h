#pragma once

#include "ui/workspace/command_table.h"

#include <QAction>

#include <functional>
#include <map>

class QMenuBar;

namespace kinemark {

class Workspace;

/// The actions for the command table. Each feature binds its own.
class Commands : public QObject {
    Q_OBJECT

public:
    /// Keys work anywhere in `window`, text fields aside.
    Commands(Workspace& workspace, QWidget* window);

    QAction* action(CommandId id) const { return m_actions.at(id).first(); }
    void bind(CommandId id, const std::function<void()>& handler);
    void bindDigits(CommandId id, const std::function<void(int)>& handler);
    void fill(QMenuBar& bar) const;

private:
    bool isAvailable(Scope scope) const;
    void refresh();

    Workspace& m_workspace;
    std::map<CommandId, QList<QAction*>> m_actions;
};

} // namespace kinemark
