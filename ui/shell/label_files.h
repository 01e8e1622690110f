#pragma once

#include "project/arrivals.h"

#include <QObject>

class QWidget;

namespace kinemark {

class Commands;
class ProjectFiles;
class Workspace;

/// Importing, exporting, and the review report.
class LabelFiles : public QObject {
    Q_OBJECT

public:
    LabelFiles(Workspace& workspace, Commands& commands, ProjectFiles& projects, QWidget* window);

    /// Files and data sets' folders, after a preview. With no project open they get one beside them.
    void importLabels(const QStringList& paths);
    /// Into the open clip, without asking if that has no labels.
    void importIntoOpenClip(const QStringList& paths);
    /// As a layer that is named after the file. If that points to no clip, it goes to the open one.
    void importPredictions(const QStringList& paths);

signals:
    void failed(const QString& message);

private:
    void takeUnseen(const ImportRequest& request);
    void saveReport();
    void report(const Result<>& outcome);

    Workspace& m_workspace;
    ProjectFiles& m_projects;
    QWidget* m_window;
};

} // namespace kinemark
