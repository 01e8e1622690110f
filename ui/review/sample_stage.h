#pragma once

#include <QStackedWidget>

namespace kinemark {

class Commands;
class ReviewDesk;
class Viewer;
class Workspace;

/// Shows the picture, or in its place the open sample's crop grid; and either of them before or after its last edits.
class SampleStage : public QStackedWidget {
    Q_OBJECT

public:
    SampleStage(Workspace& workspace, Commands& commands, ReviewDesk& desk, Viewer* viewer);

private:
    void showGrid(bool isWanted);
    void toggleGrid();
    void blink();

    Workspace& m_workspace;
    Commands& m_commands;
    ReviewDesk& m_desk;
    Viewer* m_viewer;
};

} // namespace kinemark
