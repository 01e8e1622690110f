#pragma once

#include <QWidget>

namespace kinemark {

class Workspace;

/// Which clips were filmed together with the open one.
void askForRecording(Workspace& workspace, QWidget* parent);
/// The open clip's depth, infrared and skeletons. Each change is saved at once.
void showStreams(Workspace& workspace, QWidget* parent);

} // namespace kinemark
