#pragma once

#include "tests/ui/driver.h"

namespace kinemark::testing {

using ScreenVisitor = std::function<void(const QString& name, QWidget& window)>;

/// Brings up every workspace, tab and dialog in turn, on the demo. `user` has nothing open, and is called "lead".
void forEachScreen(Driver& user, const ScreenVisitor& visit);

} // namespace kinemark::testing
