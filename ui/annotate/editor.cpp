#include "ui/annotate/editor.h"
#include "ui/annotate/tracking_commands.h"

#include "edit/action_edits.h"
#include "edit/box_edits.h"
#include "edit/editing.h"
#include "edit/pose_edits.h"
#include "edit/region_edits.h"
#include "ui/annotate/box_commands.h"
#include "ui/annotate/identity_commands.h"
#include "ui/annotate/in_hand.h"
#include "ui/annotate/pose_commands.h"
#include "ui/annotate/range_commands.h"
#include "ui/annotate/selection_commands.h"
#include "ui/viewer/viewer.h"
#include "ui/workspace/commands.h"

#include <QApplication>
#include <QLineEdit>

namespace kinemark {
namespace {

bool isTyping(const QWidget& window)
{
    const auto* field = qobject_cast<QLineEdit*>(QApplication::focusWidget());
    return field != nullptr && field->window() == &window;
}

} // namespace

Editor::Editor(Workspace& workspace, Commands& commands, Viewer& viewer)
    : m_workspace(workspace), m_commands(commands), m_viewer(viewer), m_select(workspace, commands), m_box(workspace),
      m_joints(workspace), m_region(workspace), m_partner(workspace), m_nudger(workspace, commands),
      m_classKeys(workspace, commands, &viewer), m_tracking(workspace), m_mender(workspace)
{
    bindTools();
    bindSharedKeys();
    bindSelectionCommands(workspace, commands);
    bindBoxCommands(workspace, commands);
    bindPoseCommands(workspace, commands);
    bindIdentityCommands(workspace, commands, &viewer);
    bindRangeCommands(workspace, commands);
    bindTrackingCommands(workspace, commands, &viewer);

    connect(&workspace, &Workspace::interrupted, this, [this] {
        // A field saves what was typed when it loses the focus, which must be before the frame changes.
        if (isTyping(*m_viewer.window())) {
            m_viewer.setFocus();
        }
        activeTool().finish();
    });
    connect(&workspace, &Workspace::toolChanged, this, &Editor::showTool);
    connect(&workspace, &Workspace::modeChanged, this, &Editor::showTool);
    for (const auto signal : {&Workspace::selectionChanged, &Workspace::marksChanged, &Workspace::labelsChanged}) {
        connect(&workspace, signal, this, &Editor::hintChanged);
    }
    connect(&workspace.player(), &Player::shownChanged, this, &Editor::hintChanged);
    connect(&commands, &Commands::keysChanged, this, &Editor::hintChanged);
    connect(&m_tracking, &LiveTracking::runningChanged, this, &Editor::hintChanged);
    connect(&viewer, &Viewer::toolUsed, this, &Editor::hintChanged);
    showTool();
}

void Editor::bindTools()
{
    m_commands.bind(CommandId::SelectTool, [this] { m_workspace.setTool(ToolKind::Select); });
    m_commands.bind(CommandId::NewPerson, [this] { toggleTool(ToolKind::NewPerson); });
    m_commands.bind(CommandId::DrawRegion, [this] { toggleTool(ToolKind::DrawRegion); });
    m_commands.bind(CommandId::RedrawBox, [this] {
        m_workspace.setTool(editablePerson(m_workspace) != nullptr ? ToolKind::RedrawBox : ToolKind::Select);
    });
    m_commands.bind(CommandId::PlaceJoints, [this] { placeJoints(); });
    m_commands.bind(CommandId::NextUnderPointer, [this] { m_select.selectNextUnderPointer(); });
    m_commands.bind(CommandId::TrackForward, [this] { track(Direction::Forward); });
    m_commands.bind(CommandId::TrackBackward, [this] { track(Direction::Backward); });
}

void Editor::bindSharedKeys()
{
    m_commands.bind(CommandId::Undo, [this] {
        if (!m_joints.backOneJoint()) {
            emit m_workspace.interrupted();
            m_workspace.undo();
        }
    });
    m_commands.bind(CommandId::Redo, [this] { m_workspace.redo(); });
    m_commands.bind(CommandId::Cancel, [this] { cancel(); });
    m_commands.bind(CommandId::ToggleInvisible, [this] { toggleVisibility(); });
    m_commands.bind(CommandId::Delete, [this] { deleteSelection(); });
    m_commands.bind(CommandId::BackOneJoint, [this] {
        m_joints.backOneJoint();
        m_region.backOneCorner();
        m_viewer.update();
    });
    m_commands.bind(CommandId::MakeInterval, [this] {
        const bool endsGesture = m_workspace.hasPreview() || m_region.isDrawing();
        emit m_workspace.interrupted();
        if (!endsGesture) {
            m_classKeys.askForInterval();
        }
    });
}

Tool& Editor::activeTool()
{
    return const_cast<Tool&>(std::as_const(*this).activeTool());
}

const Tool& Editor::activeTool() const
{
    switch (m_workspace.tool()) {
    case ToolKind::NewPerson:
    case ToolKind::RedrawBox:
        return m_box;
    case ToolKind::PlaceJoints:
        return m_joints;
    case ToolKind::DrawRegion:
        return m_region;
    case ToolKind::PickPartner:
        return m_partner;
    case ToolKind::Select:
        break;
    }
    return m_select;
}

void Editor::showTool()
{
    const ToolKind tool = m_workspace.tool();
    // Where the pointer was before another tool had it says nothing any more.
    m_select.leave();
    m_commands.action(CommandId::SelectTool)->setChecked(tool == ToolKind::Select);
    m_commands.action(CommandId::NewPerson)->setChecked(tool == ToolKind::NewPerson);
    m_commands.action(CommandId::PlaceJoints)->setChecked(tool == ToolKind::PlaceJoints);
    m_commands.action(CommandId::DrawRegion)->setChecked(tool == ToolKind::DrawRegion);
    m_viewer.setTool(m_workspace.mode() == Mode::Annotate ? &activeTool() : nullptr);
}

void Editor::toggleTool(ToolKind tool)
{
    m_workspace.setTool(m_workspace.tool() != tool && m_workspace.checkEditable() ? tool : ToolKind::Select);
}

QString Editor::hint() const
{
    const auto& shown = m_workspace.player().shown();
    if (!shown || shown->exactness == Exactness::Missing) {
        return {};
    }
    if (shown->exactness == Exactness::Unverified) {
        return Tr::tr("You can look here now, and label once verifying has come this far");
    }
    if (const Clip* clip = m_workspace.clip(); clip != nullptr && !clip->hasVideo()) {
        return withKeys(Tr::tr(
            "{MarkIn} and {MarkOut} mark a range, and {MakeInterval} makes it an interval  ·  {PlayPause} plays  ·  "
            "Dragging orbits the skeletons"));
    }
    return m_tracking.isRunning()
               ? withKeys(Tr::tr("Tracking…  {Cancel} or {TrackForward} stops, and keeps what was done"))
               : activeTool().hint();
}

void Editor::placeJoints(std::optional<JointIndex> only)
{
    const bool wasPlacing = m_workspace.tool() == ToolKind::PlaceJoints;
    emit m_workspace.interrupted();
    m_workspace.setTool(ToolKind::Select);
    const Track* person = wasPlacing && !only ? nullptr : editablePerson(m_workspace);
    if (person != nullptr && !person->isOn(m_workspace.frame())) {
        m_workspace.tell(failAbsent(*person, m_workspace.frame()).error().message, Tone::Problem);
    } else if (person != nullptr && m_workspace.succeeded(skeletonFor(m_workspace.schema(), *person))) {
        m_joints.begin(*person, only);
    }
}

void Editor::track(Direction direction)
{
    const bool wasTracking = m_tracking.isRunning();
    emit m_workspace.interrupted();
    m_workspace.setTool(ToolKind::Select);
    if (!wasTracking) {
        m_tracking.start(direction);
    }
}

void Editor::toggleVisibility()
{
    const QList<JointIndex> joints = m_select.aimedJoints();
    if (joints.isEmpty() || m_workspace.markedRange()) {
        toggleInvisible(m_workspace);
    } else if (const Track* person = editablePerson(m_workspace)) {
        m_workspace.submit(toggleJointsVisible(m_workspace.labels(), person->id, m_workspace.frame(), joints));
    }
}

void Editor::deleteSelection()
{
    if (m_workspace.tool() == ToolKind::PlaceJoints) {
        m_joints.skipJoint();
        return;
    }
    if (m_select.cancel()) {
        return;
    }
    emit m_workspace.interrupted();
    if (!m_workspace.checkEditable()) {
        return;
    }
    const Annotations& labels = m_workspace.labels();
    const Selection selection = m_workspace.selection();
    const auto marked = m_workspace.markedRange();
    if (const IgnoreRegion* region = m_workspace.selectedRegion()) {
        m_workspace.submit(deleteRegion(*region));
    } else if (selection.action) {
        m_workspace.submit(deleteAction(labels, m_workspace.schema(), *selection.action));
    } else if (const QList<JointIndex> joints = m_select.aimedJoints();
               selection.person && !joints.isEmpty() && !marked) {
        // They stay selected, so that a second Delete does not take the whole person.
        m_workspace.select({.person = selection.person, .joints = joints});
        m_workspace.submit(removeJoints(labels, *selection.person, m_workspace.frame(), joints));
    } else if (editMarked(m_workspace,
                          [&](const Track& track) {
                              return deleteRange(labels, track.id, marked.value_or(FrameRange::everything()));
                          }) &&
               !marked) {
        m_workspace.tell(withKeys(Tr::tr("Deleted on all frames. {Undo} brings them back.")));
    }
}

void Editor::cancel()
{
    m_nudger.finish();
    const Selection selection = m_workspace.selection();
    if (isTyping(*m_viewer.window())) {
        m_viewer.setFocus();
    } else if (m_tracking.isRunning()) {
        m_tracking.stop();
    } else if (activeTool().cancel()) {
        showTool();
    } else if (m_workspace.markedRange()) {
        m_workspace.setMarks({});
    } else if (m_workspace.mode() == Mode::Annotate) {
        m_workspace.select(
            {.person = !selection.joints.isEmpty() || selection.action ? selection.person : std::nullopt});
    }
}

} // namespace kinemark
