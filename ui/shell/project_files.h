#pragma once

#include "model/progress.h"
#include "model/result.h"
#include "project/opening.h"

#include <QObject>

class QWidget;

namespace kinemark {

class Commands;
class Workspace;

/// Makes the demo project if need be, and gives its path.
using DemoMaker = std::function<Result<QString>(const QString& userName, const Progress&)>;

/// Opening and making projects, and adding or relinking their videos.
class ProjectFiles : public QObject {
    Q_OBJECT

public:
    ProjectFiles(Workspace& workspace, Commands& commands, QWidget* window, QString userName, DemoMaker makeDemo);

    /// A project, a video, a folder of images or that of a data set. On failure what was open stays open.
    bool open(const QString& path);
    bool openDemo();
    /// The project beside a label file or a data set's folder, or a new one that is saved with the first import.
    bool openForLabels(const QString& path);
    /// Videos join the open project. With none open, the first is opened and the others join it.
    bool takeVideos(QStringList paths);

signals:
    void failed(const QString& message);
    /// In place of `failed`, for a project that has backups.
    void foundDamage(const kinemark::Error& error);
    /// A folder that is to be imported, and is not itself a clip.
    void dataSetChosen(const QString& path);

private:
    bool report(const Result<>& outcome);
    void makeProject();
    void askForRecent();
    void noteRecent();
    bool addVideos(QStringList paths);
    void relink();

    Workspace& m_workspace;
    QWidget* m_window;
    QString m_userName;
    DemoMaker m_makeDemo;
    QString m_recentPath;
};

/// Where file dialogs start: beside the open clip.
QString startFolder(const Workspace& workspace);

} // namespace kinemark
