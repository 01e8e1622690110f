#include "project/login_name.h"

#include <QDir>

#ifdef Q_OS_UNIX
#include <pwd.h>
#include <unistd.h>
#endif

namespace kinemark {

QString loginName()
{
    for (const char* variable : {"USER", "LOGNAME", "USERNAME"}) {
        if (!qEnvironmentVariableIsEmpty(variable)) {
            return qEnvironmentVariable(variable);
        }
    }
#ifdef Q_OS_UNIX
    if (const passwd* account = getpwuid(getuid())) {
        return QString::fromLocal8Bit(account->pw_name);
    }
#endif
    return QDir::home().dirName();
}

} // namespace kinemark
