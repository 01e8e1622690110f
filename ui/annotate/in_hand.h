#pragma once

#include "ui/workspace/workspace.h"

namespace kinemark {

/// The selected person, if they may be edited now. Otherwise the user is told why not.
const Track* editablePerson(Workspace& workspace);

using PersonEdit = std::function<Result<Change>(const Track&)>;

/// Edits everyone who is selected, as one undo step.
bool editSelected(Workspace& workspace, const PersonEdit& edit);
/// The same for an edit that goes by the marks. They have then served, and are cleared.
bool editMarked(Workspace& workspace, const PersonEdit& edit);

/// The frame must hold still while a value is typed for it.
void pauseWhileTypingIn(QWidget* form, Workspace& workspace);

} // namespace kinemark
