#pragma once

#include "ui/share/team_link.h"
#include "ui/shell/backup_keeper.h"
#include "ui/shell/focus_walker.h"
#include "ui/shell/label_files.h"
#include "ui/shell/project_files.h"
#include "ui/workspace/commands.h"
#include "ui/workspace/workspace.h"

#include <QMainWindow>

namespace kinemark {

class StartPage;
class Tour;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(const QString& userName, DemoMaker makeDemo);
    ~MainWindow() override;

    /// As it was when it was last closed; at first, as large as is comfortable.
    void showFitted();
    /// With the first video that this user ever opens.
    void offerTourOnce();
    Commands& commands() { return m_commands; }
    BackupKeeper& backups() { return m_backups; }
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
    BackupKeeper m_backups;
    FocusWalker m_walker;
    StartPage* m_startPage;
    Tour* m_tour;
};

} // namespace kinemark
