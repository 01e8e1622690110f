#pragma once

#include "project/transfer.h"

#include <QObject>

class QWidget;

namespace kinemark {

class Commands;
class Workspace;

/// Importing into the open clip, exporting it, and the review report.
class LabelFiles : public QObject {
    Q_OBJECT

public:
    LabelFiles(Workspace& workspace, Commands& commands, QWidget* window);

    /// If the clip has labels, the user says whether they stay.
    void importLabels(const QStringList& paths);
    /// Files that are each named after a clip go to those clips; others go to the open one.
    void importByName(const QStringList& paths);
    /// As a layer named after the file.
    void importPredictions(const QString& path);

signals:
    void failed(const QString& message);

private:
    Result<PreparedImport> prepare(const ImportRequest& request);
    Result<> take(const Result<PreparedImport>& prepared);
    void exportLabels();
    void saveReport();
    void report(const Result<>& outcome);

    Workspace& m_workspace;
    QWidget* m_window;
};

/// By its name alone, so that a video is never read as text.
bool isLabelFile(const QString& path);

} // namespace kinemark
