#include "cli/passwords.h"

#include <iostream>
#include <string>

#ifdef Q_OS_UNIX
#include <termios.h>
#include <unistd.h>
#endif

namespace kinemark::cli {

bool isInputATerminal()
{
#ifdef Q_OS_UNIX
    return isatty(STDIN_FILENO) != 0;
#else
    return false;
#endif
}

QString readPassword(const QString& question)
{
#ifdef Q_OS_UNIX
    termios usual{};
    const bool hides = isInputATerminal() && tcgetattr(STDIN_FILENO, &usual) == 0;
    if (termios quiet = usual; hides) {
        quiet.c_lflag = (quiet.c_lflag & ~ECHO) | ECHONL;
        tcsetattr(STDIN_FILENO, TCSANOW, &quiet);
        std::cerr << qUtf8Printable(question) << ' ';
    }
#endif
    std::string line;
    std::getline(std::cin, line);
#ifdef Q_OS_UNIX
    if (hides) {
        tcsetattr(STDIN_FILENO, TCSANOW, &usual);
    }
#endif
    return QString::fromStdString(line).remove(u'\r');
}

} // namespace kinemark::cli
