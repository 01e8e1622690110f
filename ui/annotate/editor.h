#pragma once

#include "ui/annotate/box_tool.h"
#include "ui/annotate/joint_tool.h"
#include "ui/annotate/live_tracking.h"
#include "ui/annotate/select_tool.h"

namespace kinemark {

class Commands;
class Viewer;

/// Owns the tools and the tracker, and gives the labelling keys their meaning for whichever is at work.
class Editor : public QObject {
    Q_OBJECT

public:
    Editor(Workspace& workspace, Commands& commands, Viewer& viewer);

    /// What the mouse and keys do right now.
    QString hint() const;
    void toggleJoint(JointIndex joint) { m_select.toggleJoint(joint); }

signals:
    void hintChanged();

private:
    void bindTools();
    void bindPersonEdits();
    Tool& activeTool();
    const Tool& activeTool() const;
    void showTool();
    /// The selected person, if they may be edited now. Otherwise the user is told why not.
    const Track* editablePerson();
    void placeJoints();
    void track(Direction direction);
    void toggleInvisible();
    void toggleGone();
    void deleteSelection();
    void cancel();
    void dropStaleSelection();
    void selectNeighbour(Direction direction);

    Workspace& m_workspace;
    Commands& m_commands;
    Viewer& m_viewer;
    SelectTool m_select;
    BoxTool m_box;
    JointTool m_joints;
    LiveTracking m_tracking;
};

} // namespace kinemark
