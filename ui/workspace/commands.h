#pragma once

#include "ui/workspace/key_map.h"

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

    QAction* action(CommandId id) const { return m_actions.at({id}); }
    bool isOn(CommandId id) const { return action(id)->isChecked(); }
    void bind(CommandId id, const std::function<void()>& handler);
    void bindDigits(CommandId id, const std::function<void(int)>& handler);
    void fill(QMenuBar& bar) const;
    /// A menu of those that are available, at the pointer.
    void popUp(const QList<CommandId>& ids) const;
    /// After the key map has changed.
    void takeKeys();

signals:
    void keysChanged();

private:
    void refresh();

    Workspace& m_workspace;
    QWidget* m_window;
    std::map<Binding, QAction*> m_actions;
};

} // namespace kinemark
