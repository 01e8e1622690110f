#pragma once

#include <QWidget>

namespace kinemark {

class Commands;
class LabelPreview;
class Workspace;

/// Stands in for the viewer while a clip has labels and no video yet: it shows them, and asks for the video.
QWidget* makeNoVideoPage(Workspace& workspace, Commands& commands, LabelPreview* preview);

} // namespace kinemark
