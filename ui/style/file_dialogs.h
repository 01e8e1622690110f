#pragma once

#include <QStringList>

class QWidget;

namespace kinemark {

// All give nothing if the user cancels. `filters` are as QFileDialog takes them, with ";;" between.

QStringList askForFiles(QWidget* parent, const QString& title, const QString& folder, const QString& filters);
QString askForFile(QWidget* parent, const QString& title, const QString& folder, const QString& filters = {});
QString askForFolder(QWidget* parent, const QString& title, const QString& folder);
/// A name without a suffix gets that of `suggestion`.
QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion, const QString& filters);
/// Does not offer to replace a file, since a project never does.
QString askWhereToMakeProject(QWidget* parent, const QString& title, const QString& suggestion);

} // namespace kinemark
