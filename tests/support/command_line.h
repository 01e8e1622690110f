#pragma once

#include "tests/support/harness.h"
#include <QJsonDocument>

namespace kinemark::testing {

inline Finished cli(const QStringList& arguments)
{
    return runProgram(KINEMARK_PROGRAMS "/kinemark-cli", arguments);
}

/// What the command prints with --json.
inline QJsonDocument json(const QStringList& arguments)
{
    return QJsonDocument::fromJson(cli(arguments + QStringList{"--json"}).output.toUtf8());
}

} // namespace kinemark::testing
