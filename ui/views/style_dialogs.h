#pragma once

#include <QWidget>

namespace kinemark {

class StreamStyle;
class Workspace;

// The pictures follow both dialogs as the user types, and Cancel puts them back.

/// The colour maps and ranges of depth and infrared, for this user.
void askForShading(StreamStyle& style, QWidget* parent);
/// Where the open clip's 3-D skeletons land on its pictures.
void askForProjection(Workspace& workspace, StreamStyle& style, QWidget* parent);

} // namespace kinemark
