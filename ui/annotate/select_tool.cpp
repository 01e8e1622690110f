#include "ui/annotate/select_tool.h"

#include "edit/pose_edits.h"
#include "render/colours.h"
#include "ui/annotate/selection_marks.h"
#include "ui/workspace/commands.h"
#include "ui/workspace/workspace.h"

namespace kinemark {
namespace {

/// A click that slips by less is still a click, and must not make a key.
constexpr double slip = 3;

bool extendsSelection(const Pointer& pointer)
{
    return pointer.modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
}

} // namespace

bool SelectTool::isWhereClicked(const Pointer& pointer) const
{
    return m_lastClick && m_lastClick->first == m_workspace.frame() &&
           QLineF(m_lastClick->second, pointer.inView()).length() < slip;
}

std::optional<Grip> SelectTool::hovered() const
{
    if (m_press) {
        return m_lasso ? std::nullopt : m_press->grip;
    }
    auto grip = m_pointer ? gripAt(m_workspace, *m_pointer) : std::nullopt;
    // Somebody who was reached by clicking again stays in hand there, even under a smaller box.
    const auto selected = m_workspace.selection().person;
    if (grip && grip->isWholePerson() && selected && isWhereClicked(*m_pointer) &&
        peopleAt(m_workspace, *m_pointer).contains(*selected)) {
        grip->person = selected;
    }
    return grip;
}

bool SelectTool::press(const Pointer& pointer)
{
    emit m_workspace.interrupted();
    m_pointer = pointer;
    m_press = {pointer, hovered(), m_workspace.selection()};
    if (m_press->grip && !extendsSelection(pointer)) {
        takeHold(*m_press->grip);
    }
    return m_press->grip || extendsSelection(pointer);
}

void SelectTool::takeHold(const Grip& grip)
{
    const Selection& held = m_workspace.selection();
    Selection selection{.person = grip.person, .region = grip.region};
    if (grip.joint) {
        selection.joints = held.joints.contains(*grip.joint) ? held.joints : QList{*grip.joint};
    } else if (held.includes(grip.person) && grip.isWholePerson()) {
        selection.others = held.people();
        selection.others.removeOne(*grip.person);
    }
    m_workspace.player().pause();
    m_workspace.select(selection);
}

void SelectTool::startDrag(const Press& press)
{
    const Qt::KeyboardModifiers keys = press.pointer.modifiers;
    const bool isOnSelected = press.grip && m_workspace.selection().includes(press.grip->person);
    if (keys.testFlag(Qt::ControlModifier) || (keys.testFlag(Qt::ShiftModifier) && !isOnSelected)) {
        m_workspace.player().pause();
        m_lasso.emplace(keys.testFlag(Qt::ControlModifier) ? Lasso::Shape::Freehand : Lasso::Shape::Rectangle,
                        press.pointer.position);
    } else if (press.grip && m_workspace.checkEditable()) {
        const bool takesJoints = keys.testFlag(Qt::ShiftModifier);
        m_movement = {takesJoints ? Selection::of(m_workspace.selection().people()) : m_workspace.selection(),
                      m_workspace.frame(),
                      press.grip->edges,
                      press.grip->corner,
                      takesJoints,
                      press.pointer.button == Qt::RightButton};
    }
}

void SelectTool::move(const Pointer& pointer)
{
    m_pointer = pointer;
    if (m_press && !m_press->hasMoved && QLineF(m_press->pointer.inView(), pointer.inView()).length() >= slip) {
        m_press->hasMoved = true;
        if (m_press->pointer.button == Qt::LeftButton || (m_press->grip && m_press->grip->joint)) {
            startDrag(*m_press);
        }
    }
    if (m_lasso) {
        m_lasso->extendTo(pointer.position);
    } else if (m_movement) {
        m_movement->distance = pointer.position - m_press->pointer.position;
        m_workspace.preview(m_movement->change(m_workspace.labels()));
    }
}

void SelectTool::release(const Pointer& pointer)
{
    // A drag on empty ground pans, and is not heard of here until it ends.
    const auto press = m_press;
    const bool isClick = press && !press->hasMoved && QLineF(press->pointer.inView(), pointer.inView()).length() < slip;
    finish();
    if (isClick) {
        press->pointer.button == Qt::RightButton ? rightClick(press->grip) : click(*press);
    }
}

void SelectTool::click(const Press& press)
{
    const Grip grip = press.grip.value_or(Grip());
    Selection selection{.person = grip.person, .region = grip.region};
    if (extendsSelection(press.pointer) && grip.joint) {
        selection.joints = press.before.joints;
        if (!selection.joints.removeOne(*grip.joint)) {
            selection.joints.append(*grip.joint);
        }
    } else if (extendsSelection(press.pointer)) {
        selection = grip.person ? press.before.toggled(*grip.person) : press.before;
    } else if (grip.isWholePerson() && grip.person == press.before.person && isWhereClicked(press.pointer)) {
        selectNextUnderPointer();
        return;
    } else if (grip.joint) {
        selection.joints = {*grip.joint};
    }
    m_lastClick = {m_workspace.frame(), press.pointer.inView()};
    m_workspace.select(selection);
}

void SelectTool::rightClick(const std::optional<Grip>& grip)
{
    using enum CommandId;
    if (!grip) {
        m_commands.popUp({NewPerson, DrawRegion, Paste, PasteAsNew, SelectAll, ShowEveryone});
    } else if (grip->region) {
        m_commands.popUp({StartHere, EndHere, Delete});
    } else if (!grip->joint) {
        m_commands.popUp({FindClass, TrackForward, PlaceJoints, DropTemplate, SwapSides, ToggleInvisible, ToggleGone,
                          SwapPeople, MergePeople, SplitPerson, Renumber, Copy, Hide, Lock, Delete});
    } else if (m_workspace.checkEditable()) {
        m_workspace.submit(
            toggleJointsVisible(m_workspace.labels(), *grip->person, m_workspace.frame(), aimedJoints()));
    }
}

void SelectTool::selectNextUnderPointer()
{
    const QList<TrackId> people = m_pointer ? peopleAt(m_workspace, *m_pointer) : QList<TrackId>();
    if (people.isEmpty()) {
        m_workspace.tell(Tr::tr("Point at a place where boxes overlap first."));
        return;
    }
    m_lastClick = {m_workspace.frame(), m_pointer->inView()};
    m_workspace.select(
        {.person = people[(people.indexOf(m_workspace.selection().person.value_or(TrackId())) + 1) % people.size()]});
}

void SelectTool::finish()
{
    m_press.reset();
    if (const auto lasso = std::exchange(m_lasso, std::nullopt)) {
        m_workspace.select(lasso->caught(m_workspace));
    }
    if (const auto movement = std::exchange(m_movement, std::nullopt)) {
        m_lastClick.reset();
        m_workspace.submit(movement->change(m_workspace.labels()));
    }
}

bool SelectTool::cancel()
{
    const bool wasDragging = m_movement || m_lasso;
    m_press.reset();
    m_movement.reset();
    m_lasso.reset();
    if (wasDragging) {
        m_workspace.endPreview();
    }
    return wasDragging;
}

QList<JointIndex> SelectTool::aimedJoints() const
{
    const auto grip = hovered();
    const QList<JointIndex>& selected = m_workspace.selection().joints;
    return grip && grip->joint && !selected.contains(*grip->joint) ? QList{*grip->joint} : selected;
}

QString SelectTool::hint() const
{
    return selectionHint(m_workspace, !aimedJoints().isEmpty());
}

Qt::CursorShape SelectTool::cursor() const
{
    const auto grip = hovered();
    return grip ? grip->cursor() : Qt::ArrowCursor;
}

void SelectTool::decorate(std::vector<Figure>& figures) const
{
    const auto grip = hovered();
    for (Figure& figure : figures) {
        if (grip && grip->person && figure.track == grip->person && figure.emphasis != Emphasis::Selected) {
            figure.emphasis = Emphasis::Hovered;
        }
    }
    const Track* track = m_workspace.selectedTrack();
    if (track != nullptr && !track->isOn(m_workspace.frame()) && !m_workspace.player().isPlaying()) {
        figures.push_back({.box = track->nearestBox(m_workspace.frame()),
                           .caption = filled(Tr::tr("%1  not here"), track->header.number),
                           .colour = colourOf(track->header.number),
                           .isOutline = true});
    }
}

void SelectTool::paint(QPainter& painter, const QTransform& toView) const
{
    if (!m_workspace.player().isPlaying()) {
        paintSelectionMarks(painter, toView, m_workspace, aimedJoints());
    }
    if (m_lasso) {
        m_lasso->paint(painter, toView);
    }
}

} // namespace kinemark
