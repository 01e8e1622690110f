#pragma once

#include "ui/share/team_link.h"
#include "ui/shell/label_files.h"
#include "ui/shell/project_files.h"
#include "ui/workspace/commands.h"
#include "ui/workspace/workspace.h"

#include <QMainWindow>

namespace kinemark {

class StartPage;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(const QString& userName, DemoMaker makeDemo);
    ~MainWindow() override;

    /// As it was when it was last closed; at first, as large as is comfortable.
    void showFitted();
    Workspace& workspace() { return m_workspace; }
    ProjectFiles& projectFiles() { return m_projectFiles; }
    LabelFiles& labelFiles() { return m_labelFiles; }

signals:
    void failed(const QString& message);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void bindCommands();
    void takeFiles(const QStringList& paths);
    void showFailure(const QString& message);
    void showTitle();

    Workspace m_workspace;
    Commands m_commands;
    ProjectFiles m_projectFiles;
    LabelFiles m_labelFiles;
    TeamLink m_teamLink;
    StartPage* m_startPage;
};

} // namespace kinemark
