#pragma once

#include "ui/annotate/box_tool.h"
#include "ui/annotate/class_keys.h"
#include "ui/annotate/joint_tool.h"
#include "ui/annotate/live_tracking.h"
#include "ui/annotate/mender.h"
#include "ui/annotate/nudger.h"
#include "ui/annotate/partner_tool.h"
#include "ui/annotate/region_tool.h"
#include "ui/annotate/select_tool.h"
#include "ui/workspace/workspace.h"

namespace kinemark {

class Viewer;

/// Owns the tools and the tracker, and gives the keys that they share their meaning for whichever is at work.
class Editor : public QObject {
    Q_OBJECT

public:
    Editor(Workspace& workspace, Commands& commands, Viewer& viewer);

    /// What the mouse and keys do right now.
    QString hint() const;
    ClassKeys& classKeys() { return m_classKeys; }
    /// For the selected person. Without `only`, all joints in their order.
    void placeJoints(std::optional<JointIndex> only = std::nullopt);

signals:
    void hintChanged();

private:
    void bindTools();
    void bindSharedKeys();
    Tool& activeTool();
    const Tool& activeTool() const;
    void showTool();
    /// Back to selecting if `tool` is in use already.
    void toggleTool(ToolKind tool);
    void track(Direction direction);
    void toggleVisibility();
    void deleteSelection();
    void cancel();

    Workspace& m_workspace;
    Commands& m_commands;
    Viewer& m_viewer;
    SelectTool m_select;
    BoxTool m_box;
    JointTool m_joints;
    RegionTool m_region;
    PartnerTool m_partner;
    Nudger m_nudger;
    ClassKeys m_classKeys;
    LiveTracking m_tracking;
    Mender m_mender;
};

} // namespace kinemark
