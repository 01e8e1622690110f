#include "project/backups.h"

#include "store/file_copies.h"

#include <QDir>
#include <QScopeGuard>
#include <QStorageInfo>

#include <QTimeZone>
#include <set>

namespace kinemark {
namespace {

const QString backupTimeFormat = QStringLiteral("yyyy-MM-dd'T'HHmmss.zzz'Z'");
const QString replacedEnding = QStringLiteral("-replaced.kinemark");

QString realPathOf(const QString& project)
{
    const QFileInfo file(project);
    return file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
}

QDir backupFolderOf(const QString& project)
{
    return realPathOf(project) + "-backups";
}

Result<QString> placeForBackup(const QString& project, const QDateTime& time, const QString& ending)
{
    const QDir folder = backupFolderOf(project);
    if (!folder.exists() && !QDir().mkdir(folder.path())) {
        return fail(Tr::tr("The folder \"%1\" cannot be made. Check that the project's folder is not read-only."),
                    folder.path());
    }
    return folder.filePath(time.toUTC().toString(backupTimeFormat) + ending);
}

void dropOldBackups(const QString& project, const QString& latest)
{
    constexpr int mostRecent = 3;
    constexpr int earlierDays = 4;
    QList<Backup> backups = backupsOf(project);
    backups.removeIf(std::mem_fn(&Backup::wasReplaced));
    // A wrong clock can have left some from the future.
    std::ranges::stable_partition(backups, [&](const Backup& backup) { return backup.path == latest; });
    std::set<QDate> days;
    int place = 0;
    for (const Backup& backup : std::as_const(backups)) {
        const bool endsItsDay = days.insert(backup.time.toLocalTime().date()).second;
        if (place++ >= mostRecent && (!endsItsDay || days.size() > earlierDays + 1)) {
            QFile::remove(backup.path);
        }
    }
    // What a program left that was killed while it copied.
    for (const QFileInfo& file : backupFolderOf(project).entryInfoList({"*Z.kinemark.*.new"}, QDir::Files)) {
        if (file.lastModified().secsTo(QDateTime::currentDateTime()) > 3600) {
            QFile::remove(file.filePath());
        }
    }
}

} // namespace

QList<Backup> backupsOf(const QString& project)
{
    QList<Backup> backups;
    for (const QFileInfo& file : backupFolderOf(project).entryInfoList({"*Z.kinemark", "*Z" + replacedEnding},
                                                                       QDir::Files, QDir::Name | QDir::Reversed)) {
        const QString name = file.fileName();
        const QDateTime time(QDate::fromString(name.left(10), Qt::ISODate),
                             QTime::fromString(name.mid(11, 10), "HHmmss.zzz"), QTimeZone::utc());
        if (time.isValid()) {
            backups.append({file.filePath(), time.toUTC(), file.size(), name.endsWith(replacedEnding)});
        }
    }
    return backups;
}

bool isBackupDue(const QString& project, const QDateTime& now)
{
    constexpr int intervalSeconds = 15 * 60;
    const QList<Backup> backups = backupsOf(project);
    const auto latest =
        std::ranges::find_if(backups, [&](const Backup& backup) { return !backup.wasReplaced && backup.time <= now; });
    return latest == backups.end() ||
           (latest->time.secsTo(now) >= intervalSeconds && QFileInfo(project).lastModified() > latest->time);
}

Result<Backup> backUp(const QString& project, const Progress& progress, const QDateTime& now)
{
    const QFileInfo file(realPathOf(project));
    // A backup must never be why an edit cannot be saved.
    constexpr qint64 spareBytes = qint64{200} << 20;
    if (const qint64 room = QStorageInfo(file.path()).bytesAvailable();
        room >= 0 && room < 2 * file.size() + spareBytes) {
        return fail(Tr::tr("The disk that holds \"%1\" is nearly full, so no backup was made. Make room."), project);
    }
    ASSIGN_OR_RETURN(const QString path, placeForBackup(project, now, ".kinemark"));
    const auto dropIfEmpty = qScopeGuard([&] { QDir().rmdir(QFileInfo(path).path()); });
    RETURN_IF_FAILED(copyProjectFile(project, path, progress));
    dropOldBackups(project, path);
    return Backup{path, now, QFileInfo(path).size()};
}

Result<> restoreBackup(const QString& project, const QString& backup, const Progress& progress)
{
    const QString path = realPathOf(project);
    const QDateTime now = QDateTime::currentDateTimeUtc();
    ASSIGN_OR_RETURN(const QString aside, placeForBackup(project, now, replacedEnding));
    ASSIGN_OR_RETURN(const QString ready, placeForBackup(project, now, ".kinemark.restored.new"));
    RETURN_IF_FAILED(copyProjectFile(backup, ready, progress));
    const auto tidyUp = qScopeGuard([&] { QFile::remove(ready); });
    // A journal that stayed would be played back into the wrong file.
    for (const auto& [from, to] : {std::pair(path, aside), {path + "-journal", aside + "-journal"}, {ready, path}}) {
        if (QFile file(from); file.exists() && !file.rename(to)) {
            QFile::rename(aside, path);
            return fail(Tr::tr("\"%1\" cannot be moved to \"%2\": %3. Nothing was restored."), from, to,
                        file.errorString());
        }
    }
    return {};
}

} // namespace kinemark
