#pragma once

#include "model/result.h"

#include <QPointer>
#include <QTimer>
#include <QWidget>

#include <thread>

namespace kinemark {

class Commands;
class ProjectFiles;
class Workspace;

/// Backs the open project up in the background, and offers the backups when it is damaged or when asked.
class BackupKeeper : public QObject {
    Q_OBJECT

public:
    BackupKeeper(Workspace& workspace, Commands& commands, ProjectFiles& files, QWidget* window);

    void backUpIfDue();

private:
    void backUpNow();
    void finish(const Result<>& outcome);
    void offer(const QString& project, const QString& problem);

    Workspace& m_workspace;
    ProjectFiles& m_files;
    QWidget* m_window;
    QPointer<QWidget> m_dialog;
    QString m_toldProblem; ///< Each is told once.
    QTimer m_timer;
    std::jthread m_copier;
};

} // namespace kinemark
