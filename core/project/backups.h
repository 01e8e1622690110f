#pragma once

#include "model/progress.h"
#include "model/result.h"

#include <QDateTime>

namespace kinemark {

/// An earlier state of a project, in the folder NAME.kinemark-backups beside it.
struct Backup {
    QString path;
    QDateTime time;
    qint64 bytes = 0;
    bool wasReplaced = false; ///< The project as a restore found it, perhaps damaged. It is never dropped.
};

/// The latest first.
QList<Backup> backupsOf(const QString& project);
/// Whether the project has changed since its latest backup, and that is a quarter of an hour old.
bool isBackupDue(const QString& project, const QDateTime& now = QDateTime::currentDateTimeUtc());
/// Adds one, and then keeps the latest three and the last of each of four earlier days. A damaged project is refused.
Result<Backup> backUp(const QString& project, const Progress& progress = {},
                      const QDateTime& now = QDateTime::currentDateTimeUtc());
/// Puts a copy of `backup` in the project's place. What was there goes among the backups, and programs that have it
/// open can no longer write.
Result<> restoreBackup(const QString& project, const QString& backup, const Progress& progress = {});

} // namespace kinemark
