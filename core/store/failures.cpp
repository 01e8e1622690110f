#include "store/failures.h"

#include "store/database.h"

namespace kinemark {
namespace {

std::unexpected<Error> failWith(const SQLite::Exception& problem, const QString& path)
{
    const QString cause = QString::fromUtf8(problem.what());
    switch (problem.getErrorCode()) {
    case SQLITE_NOTADB:
        return failNotAProject(path);
    case SQLITE_CORRUPT:
    case SQLITE_ERROR:
        return failDamaged(path, cause);
    case SQLITE_BUSY:
        return fail(Tr::tr("Another program is holding \"%1\". Nothing was changed. Try again when it has finished."),
                    path);
    case SQLITE_READONLY:
    case SQLITE_CANTOPEN:
        return fail(
            Tr::tr("\"%1\" cannot be written (%2). Nothing was changed. Check that the file is still there, and "
                   "that it and its folder are not read-only."),
            path, cause);
    case SQLITE_FULL:
    case SQLITE_IOERR:
        return fail(
            Tr::tr("The disk that holds \"%1\" is full or failing (%2). Nothing was changed. Make room and try again."),
            path, cause);
    default:
        return fail(Tr::tr("\"%1\" refused the change (%2). Nothing was changed."), path, cause);
    }
}

} // namespace

std::unexpected<Error> failNotAProject(const QString& path)
{
    return std::unexpected(
        Error{filled(Tr::tr("\"%1\" is not a Kinemark project. Choose a .kinemark file that Kinemark made. If this was "
                            "one, it is damaged: restore a backup of it."),
                     path),
              path});
}

std::unexpected<Error> failDamaged(const QString& path, const QString& cause)
{
    return std::unexpected(Error{
        filled(Tr::tr("The project \"%1\" is damaged (%2). Nothing was changed. Restore a backup of it."), path, cause),
        path});
}

Result<> guarded(const QString& path, const std::function<Result<>()>& work)
{
    try {
        return work();
    } catch (const SQLite::Exception& problem) {
        return failWith(problem, path);
    } catch (const DamagedRow& damage) {
        return failDamaged(path, damage.description);
    }
}

} // namespace kinemark
