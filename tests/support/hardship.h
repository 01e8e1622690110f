#pragma once

#include <QFile>
#include <QFileInfo>
#include <QScopeGuard>

#include <csignal>
#include <sys/resource.h>
#include <unistd.h>

namespace kinemark::testing {

/// While the result lives, this process can write no file past `bytes`.
inline auto fillDiskAt(qint64 bytes)
{
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit limit{static_cast<rlim_t>(bytes), before.rlim_max};
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
    return qScopeGuard([before] { setrlimit(RLIMIT_FSIZE, &before); });
}

/// While the result lives, the file or folder is read-only. Root may write anywhere, so it becomes another user.
inline auto makeReadOnly(const QString& path)
{
    const uid_t self = geteuid();
    const QFile::Permissions before = QFile::permissions(path);
    QFile::setPermissions(path, QFile::Permissions(0x5555));
    if (self == 0 && seteuid(65534) != 0) {
        throw std::runtime_error("cannot become another user");
    }
    return qScopeGuard([=] { std::ignore = seteuid(self) == 0 && QFile::setPermissions(path, before); });
}

/// Pages count from 1, as in sqlite_schema.
inline QByteArray withDamagedPage(QByteArray project, int page)
{
    constexpr qsizetype pageSize = 4096;
    return project.replace((page - 1) * pageSize, pageSize, QByteArray(pageSize, 'x'));
}

} // namespace kinemark::testing
