#pragma once

#include <QWidget>

class QHBoxLayout;
class QLabel;

namespace kinemark {

class Commands;
class PaneGrid;
class ViewSet;
class Workspace;

/// Above the picture of a clip that has other views or streams: which view is open, how they are aligned, and the
/// commands for them.
class ViewBar : public QWidget {
    Q_OBJECT

public:
    ViewBar(Workspace& workspace, Commands& commands, const ViewSet& views, PaneGrid& grid);

private:
    void listViews();
    void describeOffsets();
    void showPaneMenu(const QWidget* button);

    Workspace& m_workspace;
    const ViewSet& m_views;
    PaneGrid& m_grid;
    QHBoxLayout* m_buttons;
    QLabel* m_offsets;
    QWidget* m_recordingTools;
};

} // namespace kinemark
