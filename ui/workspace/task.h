#pragma once

#include "model/progress.h"
#include "model/result.h"

class QWidget;

namespace kinemark {

/// Runs `work` on another thread and returns when it is done. The window goes on painting but takes no input; after a
/// moment it shows progress and Cancel.
Result<> runTask(QWidget* window, const QString& title, const std::function<Result<>(const Progress&)>& work);

} // namespace kinemark
