#pragma once

#include "model/ids.h"

#include <QList>

class QWidget;

namespace kinemark {

class Workspace;

// Each is about the open clip. `found` are the clips that the list shows, to which the same can be done.

void askForTags(Workspace& workspace, const QList<ClipId>& found, QWidget* window);
void askToRenameClip(Workspace& workspace, QWidget* window);
void askToRemoveClips(Workspace& workspace, const QList<ClipId>& found, QWidget* window);

void askToBringBackClips(Workspace& workspace, QWidget* window);

} // namespace kinemark
