#include "store/store.h"

#include "store/catalog_rows.h"
#include "store/failures.h"
#include "store/tables.h"
#include "store/unfinished_file.h"

#include <SQLiteCpp/Backup.h>
#include <sqlite3.h>

namespace kinemark {

Store::Store(QString path) : m_path(std::move(path)) {}

Store::~Store() = default;

void Store::connect(int flags)
{
    m_database = std::make_unique<Database>(QFile::encodeName(m_path).constData(), flags | SQLITE_OPEN_NOMUTEX,
                                            lockWaitMilliseconds);
    m_database->exec("PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON; "
                     "PRAGMA trusted_schema = OFF; PRAGMA cache_size = -32000");
}

Result<std::unique_ptr<Store>> Store::create(const QString& path, const Catalog& catalog)
{
    RETURN_IF_FAILED(checkIsFree(path));
    const UnfinishedFile file(path);
    Store unfinished(file.path());
    if (QFile probe(unfinished.m_path); !probe.open(QIODevice::WriteOnly | QIODevice::NewOnly)) {
        return fail(Tr::tr("The project \"%1\" cannot be made: %2. Choose a folder that you can write to."), path,
                    probe.errorString());
    }
    RETURN_IF_FAILED(guarded(unfinished.m_path, [&]() -> Result<> {
        unfinished.connect(SQLite::OPEN_READWRITE);
        Transaction transaction(*unfinished.m_database, Transaction::Access::Write);
        upgradeTables(*unfinished.m_database, 0);
        writeCatalog(*unfinished.m_database, folderOf(unfinished.m_path), catalog);
        transaction.commit();
        return {};
    }));
    unfinished.m_database.reset();
    return file.finish().and_then([&] { return open(path); });
}

Result<std::unique_ptr<Store>> Store::open(const QString& path)
{
    const QFileInfo file(path);
    if (!file.exists()) {
        return fail(Tr::tr("There is no project \"%1\". Check the name and the folder."), path);
    }
    if (!file.isFile()) {
        return failNotAProject(path);
    }
    if (!file.isReadable()) {
        return fail(Tr::tr("The project \"%1\" cannot be read. Check its permissions."), path);
    }
    std::unique_ptr<Store> store(new Store(file.absoluteFilePath()));
    RETURN_IF_FAILED(guarded(store->m_path, [&] {
        store->connect(SQLite::OPEN_READWRITE);
        return store->checkFormat();
    }));
    store->takeOutsideChange();
    return store;
}

Result<> Store::checkFormat()
{
    if (m_database->execAndGet("PRAGMA application_id").getInt() != projectApplicationId) {
        return failNotAProject(m_path);
    }
    const auto version = [this] { return m_database->execAndGet("PRAGMA user_version").getInt(); };
    if (version() > currentFormatVersion()) {
        return fail(
            Tr::tr("\"%1\" was saved by a newer Kinemark (project format %2; this one reads up to %3). It was left "
                   "as it is. Update Kinemark to open it."),
            m_path, version(), currentFormatVersion());
    }
    if (version() < 1) {
        return failDamaged(m_path, Tr::tr("it has no format version"));
    }
    if (version() < currentFormatVersion()) {
        upgrade();
    }
    return {};
}

void Store::upgrade()
{
    const auto takeSteps = [this] {
        Transaction transaction(*m_database, Transaction::Access::Write);
        upgradeTables(*m_database, m_database->execAndGet("PRAGMA user_version").getInt());
        transaction.commit();
    };
    try {
        takeSteps();
    } catch (const SQLite::Exception& problem) {
        if (problem.getErrorCode() != SQLITE_READONLY && problem.getErrorCode() != SQLITE_CANTOPEN) {
            throw;
        }
        // A read-only file is read through an upgraded temporary copy, which refuses writes as the file would.
        auto copy = std::make_unique<Database>("", SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
        SQLite::Backup(*copy, *m_database).executeStep();
        m_database = std::move(copy);
        takeSteps();
        m_database->exec("PRAGMA query_only = ON");
    }
}

bool Store::isProject(const QString& path)
{
    // Through SQLite: closing any other handle on an open project would drop this process's locks on it.
    try {
        SQLite::Database database(QFile::encodeName(QFileInfo(path).absoluteFilePath()).constData(),
                                  SQLite::OPEN_READWRITE, lockWaitMilliseconds);
        return database.execAndGet("PRAGMA application_id").getInt() == projectApplicationId;
    } catch (const SQLite::Exception& problem) {
        return problem.getErrorCode() != SQLITE_NOTADB && problem.getErrorCode() != SQLITE_CANTOPEN &&
               QFileInfo(path).isFile();
    }
}

Result<> Store::regainWriting()
{
    // A connection stays read-only, whatever becomes of the file's permissions.
    const bool isReadOnly =
        sqlite3_db_readonly(m_database->getHandle(), "main") == 1 || m_database->getFilename().empty();
    if (!isReadOnly || !QFileInfo(m_path).isWritable()) {
        return {};
    }
    connect(SQLite::OPEN_READWRITE);
    m_dataVersion = 0;
    return checkFormat();
}

Result<> Store::read(const Work& work)
{
    return guarded(m_path, [&] {
        const Transaction transaction(*m_database, Transaction::Access::Read);
        Session session(*this);
        return work(session);
    });
}

Result<> Store::write(const Work& work)
{
    return guarded(m_path, [&]() -> Result<> {
        RETURN_IF_FAILED(regainWriting());
        Transaction transaction(*m_database, Transaction::Access::Write);
        Session session(*this);
        RETURN_IF_FAILED(work(session));
        transaction.commit();
        return {};
    });
}

bool Store::takeOutsideChange()
{
    const int known = m_dataVersion;
    m_database->setBusyTimeout(0);
    // A failure means that the other program is writing right now; the next call will see what it wrote.
    std::ignore = guarded(m_path, [this]() -> Result<> {
        m_dataVersion = m_database->execAndGet("PRAGMA data_version").getInt();
        return {};
    });
    m_database->setBusyTimeout(lockWaitMilliseconds);
    return known != m_dataVersion;
}

} // namespace kinemark
