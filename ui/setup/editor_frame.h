#pragma once

#include <QDialog>
#include <QLabel>

namespace kinemark {

// For the dialogs in which a lead edits a copy of some settings.

/// Lays out `pages` above `problem`, Cancel and Save.
void frameEditor(QDialog& dialog, QWidget* pages, QLabel* problem, bool isLead);
/// Asks first if changes would be lost.
void closeEditor(QDialog& dialog, bool hasChanges);

} // namespace kinemark
