#pragma once

#include "model/result.h"

namespace kinemark::cli {

bool isInputATerminal();
/// A line of standard input. On a terminal it is asked for, and not shown.
QString readPassword(const QString& question);

} // namespace kinemark::cli
