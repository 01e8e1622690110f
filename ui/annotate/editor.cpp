#include "ui/annotate/editor.h"

#include "edit/action_edits.h"
#include "edit/box_edits.h"
#include "edit/editing.h"
#include "edit/pose_edits.h"
#include "ui/annotate/action_commands.h"
#include "ui/viewer/viewer.h"
#include "ui/workspace/commands.h"
#include "ui/workspace/workspace.h"

#include <QApplication>
#include <QLineEdit>

namespace kinemark {

Editor::Editor(Workspace& workspace, Commands& commands, Viewer& viewer)
    : m_workspace(workspace), m_commands(commands), m_viewer(viewer), m_select(workspace), m_box(workspace),
      m_joints(workspace), m_tracking(workspace)
{
    bindTools();
    bindPersonEdits();
    bindActionCommands(workspace, commands, &viewer);
    commands.bind(CommandId::Undo, [this] { m_workspace.undo(); });
    commands.bind(CommandId::Redo, [this] { m_workspace.redo(); });
    commands.bind(CommandId::Cancel, [this] { cancel(); });
    commands.bind(CommandId::NextPerson, [this] { selectNeighbour(Direction::Forward); });
    commands.bind(CommandId::PreviousPerson, [this] { selectNeighbour(Direction::Backward); });

    connect(&workspace, &Workspace::interrupted, this, [this] { activeTool().finish(); });
    connect(&workspace, &Workspace::toolChanged, this, &Editor::showTool);
    connect(&workspace, &Workspace::modeChanged, this, &Editor::showTool);
    for (const auto signal : {&Workspace::selectionChanged, &Workspace::marksChanged, &Workspace::labelsChanged}) {
        connect(&workspace, signal, this, &Editor::hintChanged);
    }
    connect(&workspace.player(), &Player::shownChanged, this, &Editor::hintChanged);
    connect(&workspace.player(), &Player::playheadChanged, this, &Editor::dropStaleSelection);
    connect(&m_tracking, &LiveTracking::runningChanged, this, &Editor::hintChanged);
    connect(&viewer, &Viewer::toolUsed, this, &Editor::hintChanged);
    showTool();
}

void Editor::bindTools()
{
    m_commands.bind(CommandId::SelectTool, [this] { m_workspace.setTool(ToolKind::Select); });
    m_commands.bind(CommandId::NewPerson, [this] {
        m_workspace.setTool(m_workspace.tool() != ToolKind::NewPerson && m_workspace.checkEditable()
                                ? ToolKind::NewPerson
                                : ToolKind::Select);
    });
    m_commands.bind(CommandId::RedrawBox, [this] {
        m_workspace.setTool(editablePerson() != nullptr ? ToolKind::RedrawBox : ToolKind::Select);
    });
    m_commands.bind(CommandId::PlaceJoints, [this] { placeJoints(); });
    m_commands.bind(CommandId::BackOneJoint, [this] { m_joints.backOneJoint(); });
    m_commands.bind(CommandId::MakeInterval, [this] {
        const bool endsGesture = m_workspace.hasPreview();
        emit m_workspace.interrupted();
        if (!endsGesture) {
            askForInterval(m_workspace, &m_viewer);
        }
    });
}

void Editor::bindPersonEdits()
{
    m_commands.bind(CommandId::TrackForward, [this] { track(Direction::Forward); });
    m_commands.bind(CommandId::TrackBackward, [this] { track(Direction::Backward); });
    m_commands.bind(CommandId::ToggleInvisible, [this] { toggleInvisible(); });
    m_commands.bind(CommandId::ToggleGone, [this] { toggleGone(); });
    m_commands.bind(CommandId::Delete, [this] { deleteSelection(); });
    m_commands.bind(CommandId::ToggleKey, [this] {
        if (const Track* person = editablePerson()) {
            m_workspace.submit(toggleKey(m_workspace.labels(), person->id, m_workspace.frame()));
        }
    });
}

Tool& Editor::activeTool()
{
    return const_cast<Tool&>(std::as_const(*this).activeTool());
}

const Tool& Editor::activeTool() const
{
    if (m_workspace.tool() == ToolKind::Select) {
        return m_select;
    }
    return m_workspace.tool() == ToolKind::PlaceJoints ? static_cast<const Tool&>(m_joints) : m_box;
}

void Editor::showTool()
{
    const ToolKind tool = m_workspace.tool();
    // Where the pointer was before another tool had it says nothing any more.
    m_select.leave();
    m_commands.action(CommandId::SelectTool)->setChecked(tool == ToolKind::Select);
    m_commands.action(CommandId::NewPerson)->setChecked(tool == ToolKind::NewPerson);
    m_commands.action(CommandId::PlaceJoints)->setChecked(tool == ToolKind::PlaceJoints);
    m_viewer.setTool(m_workspace.mode() == Mode::Annotate ? &activeTool() : nullptr);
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
    return m_tracking.isRunning() ? Tr::tr("Tracking…  Esc or W stops, and keeps what was done") : activeTool().hint();
}

const Track* Editor::editablePerson()
{
    if (!m_workspace.checkEditable()) {
        return nullptr;
    }
    if (m_workspace.selectedTrack() == nullptr) {
        m_workspace.tell(Tr::tr("Click a person first, or press N to draw one."));
    }
    return m_workspace.selectedTrack();
}

void Editor::placeJoints()
{
    const bool wasPlacing = m_workspace.tool() == ToolKind::PlaceJoints;
    emit m_workspace.interrupted();
    m_workspace.setTool(ToolKind::Select);
    const Track* person = wasPlacing ? nullptr : editablePerson();
    if (person != nullptr && !person->boxes.at(m_workspace.frame())) {
        m_workspace.tell(failAbsent(*person, m_workspace.frame()).value().message, Tone::Problem);
    } else if (person != nullptr) {
        m_joints.begin(*person);
    }
}

void Editor::track(Direction direction)
{
    const bool wasTracking = m_tracking.isRunning();
    emit m_workspace.interrupted();
    m_workspace.setTool(ToolKind::Select);
    if (const Track* person = wasTracking ? nullptr : editablePerson()) {
        m_tracking.start(*person, direction);
    }
}

void Editor::toggleInvisible()
{
    const Track* person = editablePerson();
    if (person == nullptr) {
        return;
    }
    const auto marked = m_workspace.markedRange();
    if (const auto joint = m_select.aimedJoint(); joint && !marked) {
        m_select.toggleJoint(*joint);
        return;
    }
    const FrameRange frames = marked.value_or(visibilityReach(*person, m_workspace.frame()));
    bool anyVisible = false;
    person->boxes.forEachStretch(
        frames, [&](const Key<Box>& key, FrameRange) { anyVisible = anyVisible || key.shape.visible; });
    if (m_workspace.submit(setVisible(m_workspace.labels(), person->id, frames, !anyVisible))) {
        m_workspace.setMarks({});
    }
}

void Editor::toggleGone()
{
    const Track* person = editablePerson();
    if (person == nullptr) {
        return;
    }
    const Frame frame = m_workspace.frame();
    const auto marked = m_workspace.markedRange();
    const PersonNumber number = person->header.number;
    if (!marked && !person->boxes.at(frame)) {
        if (m_workspace.submit(bringBack(m_workspace.labels(), person->id, frame))) {
            m_workspace.tell(
                filled(Tr::tr("Person %1 was gone here, and is now back. Drag the box into place."), number));
        }
        return;
    }
    const FrameRange frames = marked.value_or(absenceReach(*person, frame));
    const bool isCutShort = !marked && frames != person->boxes.runFrom(frame);
    if (m_workspace.submit(markGone(m_workspace.labels(), person->id, frames))) {
        m_workspace.setMarks({});
        if (isCutShort) {
            m_workspace.tell(filled(Tr::tr("Person %1 is gone on %2 only, since a placed or imported key follows. To "
                                           "remove more, mark the range with [ and ], then press O."),
                                    number, framesText(frames)));
        }
    }
}

void Editor::deleteSelection()
{
    if (m_workspace.tool() == ToolKind::PlaceJoints) {
        m_joints.skipJoint();
        return;
    }
    emit m_workspace.interrupted();
    const Selection selection = m_workspace.selection();
    if (selection.action && m_workspace.checkEditable()) {
        m_workspace.submit(deleteAction(m_workspace.labels(), m_workspace.schema(), *selection.action));
    } else if (const Track* person = selection.action ? nullptr : editablePerson()) {
        // A second Delete on a joint that is already absent must not take the whole person.
        const auto joint = m_select.aimedJoint() ? m_select.aimedJoint() : selection.joint;
        m_workspace.select({.person = person->id, .joint = joint});
        const auto change = joint ? setJoint(m_workspace.labels(), person->id, m_workspace.frame(), *joint, {})
                                  : deletePerson(m_workspace.labels(), person->id);
        if (m_workspace.submit(change) && !joint) {
            m_workspace.tell(Tr::tr("The person was deleted on all frames. Ctrl+Z brings them back."));
        }
    }
}

void Editor::cancel()
{
    const Selection selection = m_workspace.selection();
    if (qobject_cast<QLineEdit*>(QApplication::focusWidget()) != nullptr) {
        m_viewer.setFocus();
    } else if (m_tracking.isRunning()) {
        m_tracking.stop();
    } else if (activeTool().cancel()) {
        showTool();
    } else if (m_workspace.markedRange()) {
        m_workspace.setMarks({});
    } else if (m_workspace.mode() == Mode::Annotate) {
        m_workspace.select({.person = selection.joint || selection.action ? selection.person : std::nullopt});
    }
}

void Editor::dropStaleSelection()
{
    // On another frame, Q and the digits mean the person again.
    if (m_workspace.mode() == Mode::Annotate && !m_workspace.hasPreview()) {
        const Action* action = m_workspace.selectedAction();
        const bool isInside = action != nullptr && action->frames.contains(m_workspace.player().playhead());
        m_workspace.select(
            {.person = m_workspace.selection().person, .action = isInside ? std::optional(action->id) : std::nullopt});
    }
}

void Editor::selectNeighbour(Direction direction)
{
    std::vector<const Track*> present = m_workspace.labels().tracksByNumber();
    std::erase_if(present, [this](const Track* track) { return !track->boxes.at(m_workspace.frame()); });
    if (direction == Direction::Backward) {
        std::ranges::reverse(present);
    }
    if (!present.empty()) {
        const auto current = std::ranges::find(present, m_workspace.selectedTrack());
        m_workspace.select(
            {.person =
                 (current == present.end() || current + 1 == present.end() ? present.front() : *(current + 1))->id});
    }
}

} // namespace kinemark
