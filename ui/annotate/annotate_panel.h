#pragma once

#include <QWidget>

namespace kinemark {

class Commands;
class Editor;
class FindingList;
class Workspace;

/// Beside the picture while labelling: who is on this frame, the selected person, classes, details and tubes to fill.
class AnnotatePanel : public QWidget {
    Q_OBJECT

public:
    /// `footer` goes at the bottom.
    AnnotatePanel(Workspace& workspace, Commands& commands, Editor& editor, FindingList* findings, QWidget* footer);
};

} // namespace kinemark
