#include "store/file_copies.h"

#include "store/database.h"
#include "store/failures.h"
#include "store/tables.h"

#include <QScopeGuard>
#include <QTemporaryFile>

#include <SQLiteCpp/Backup.h>

#include <condition_variable>

namespace kinemark {
namespace {

void pauseUnlessStopped(std::chrono::milliseconds time, const std::stop_token& stop)
{
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, time, [] { return false; });
}

void copyPages(SQLite::Database& source, SQLite::Database& copy, const Progress& progress)
{
    constexpr int pagesAtOnce = 1024;
    SQLite::Backup backup(copy, source);
    int done = 0;
    while (!progress.isCancelled() && backup.executeStep(pagesAtOnce) != SQLITE_DONE) {
        const int total = std::max(1, backup.getTotalPageCount());
        if (const int now = total - backup.getRemainingPageCount(); std::exchange(done, now) >= now) {
            pauseUnlessStopped(std::chrono::seconds(2), progress.stop);
        }
        progress.report(0.5 * done / total);
    }
}

/// "ok", or the first fault.
QString verdictOn(SQLite::Database& database, Progress progress)
{
    const auto isCancelled = [](void* given) { return static_cast<Progress*>(given)->isCancelled() ? 1 : 0; };
    sqlite3_progress_handler(database.getHandle(), 10'000, isCancelled, &progress);
    const auto unhook = qScopeGuard([&] { sqlite3_progress_handler(database.getHandle(), 0, nullptr, nullptr); });
    return QString::fromStdString(database.execAndGet("PRAGMA quick_check(1)").getString()).section(u'\n', -1);
}

void flush(SQLite::Database& database)
{
    sqlite3_file* file = nullptr;
    sqlite3_file_control(database.getHandle(), "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file));
    if (const int status = file->pMethods->xSync(file, SQLITE_SYNC_FULL); status != SQLITE_OK) {
        throw SQLite::Exception(sqlite3_errstr(status), SQLITE_IOERR);
    }
}

} // namespace

Result<> copyProjectFile(const QString& from, const QString& to, const Progress& progress)
{
    QTemporaryFile unfinished(to + ".XXXXXX.new");
    if (!unfinished.open()) {
        return fail(Tr::tr("\"%1\" cannot be made: %2."), to, unfinished.errorString());
    }
    const Result<> outcome = guarded(from, [&]() -> Result<> {
        SQLite::Database source(QFile::encodeName(from).constData(), SQLite::OPEN_READWRITE, lockWaitMilliseconds);
        if (source.execAndGet("PRAGMA application_id").getInt() != projectApplicationId) {
            return failNotAProject(from);
        }
        SQLite::Database copy(QFile::encodeName(unfinished.fileName()).constData(), SQLite::OPEN_READWRITE);
        // SQLite would flush while it still holds the source.
        copy.exec("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA trusted_schema = OFF");
        copyPages(source, copy, progress);
        if (const QString verdict = verdictOn(copy, progress); verdict != "ok") {
            return failDamaged(from, verdict);
        }
        flush(copy);
        return {};
    });
    if (progress.isCancelled() || !outcome) {
        return progress.isCancelled() ? fail(Tr::tr("Cancelled.")) : outcome;
    }
    // Nobody may read the copy who cannot read the project.
    unfinished.setPermissions(QFile::permissions(from) | QFile::WriteOwner);
    if (!unfinished.rename(to)) {
        return fail(Tr::tr("\"%1\" cannot be made: %2."), to, unfinished.errorString());
    }
    unfinished.setAutoRemove(false);
    return {};
}

} // namespace kinemark
