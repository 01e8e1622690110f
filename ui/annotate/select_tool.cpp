#include "ui/annotate/select_tool.h"

#include "edit/box_edits.h"
#include "edit/editing.h"
#include "edit/pose_edits.h"
#include "render/colours.h"
#include "ui/style/theme.h"
#include "ui/workspace/workspace.h"

#include <QPainter>

namespace kinemark {
namespace {

/// A click that slips by less is still a click, and must not make a key.
constexpr double slip = 3;

} // namespace

std::optional<Grip> SelectTool::hovered() const
{
    if (m_drag) {
        return m_drag->grip;
    }
    return m_pointer ? gripAt(m_workspace, *m_pointer) : std::nullopt;
}

bool SelectTool::press(const Pointer& pointer)
{
    emit m_workspace.interrupted();
    m_pointer = pointer;
    const auto grip = hovered();
    if (!grip) {
        m_emptyPress = pointer.inView();
        return false;
    }
    m_workspace.select({.person = grip->person, .joint = grip->joint});
    if (pointer.button == Qt::RightButton && grip->joint) {
        toggleJoint(*grip->joint);
    } else if (pointer.button == Qt::LeftButton) {
        m_workspace.player().pause();
        m_drag = {*grip, m_workspace.frame(), pointer.position};
    }
    return true;
}

void SelectTool::move(const Pointer& pointer)
{
    m_pointer = pointer;
    if (!m_drag || (!m_drag->distance && QLineF(pointer.toView.map(m_drag->from), pointer.inView()).length() < slip)) {
        return;
    }
    if (!m_drag->distance && !m_workspace.checkEditable()) {
        m_drag.reset();
        return;
    }
    m_drag->distance = pointer.position - m_drag->from;
    m_workspace.preview(changeOf(*m_drag));
}

void SelectTool::release(const Pointer& pointer)
{
    if (const auto pressed = std::exchange(m_emptyPress, std::nullopt);
        pressed && QLineF(*pressed, pointer.inView()).length() < slip) {
        m_workspace.select({});
    }
    finish();
}

void SelectTool::finish()
{
    if (const auto drag = std::exchange(m_drag, std::nullopt); drag && drag->distance) {
        m_workspace.submit(changeOf(*drag));
    }
}

bool SelectTool::cancel()
{
    m_workspace.endPreview();
    return std::exchange(m_drag, std::nullopt).has_value();
}

Result<Change> SelectTool::changeOf(const Drag& drag) const
{
    const Annotations& labels = m_workspace.labels();
    ASSIGN_OR_RETURN(const Track* track, existingTrack(labels, drag.grip.person));
    const QPointF distance = drag.distance.value_or(QPointF());
    if (drag.grip.joint) {
        Keypoint joint = track->poseAt(drag.frame).value_or(Pose()).joints.value(*drag.grip.joint);
        joint.x = tidied(joint.x + distance.x());
        joint.y = tidied(joint.y + distance.y());
        return setJoint(labels, track->id, drag.frame, *drag.grip.joint, joint);
    }
    return setBox(labels, track->id, drag.frame,
                  dragged(track->nearestBox(drag.frame).value_or(Box()).rect(), drag.grip.edges, distance));
}

std::optional<JointIndex> SelectTool::aimedJoint() const
{
    const Track* track = m_workspace.selectedTrack();
    const auto grip = hovered();
    const auto joint = grip && grip->joint ? grip->joint : m_workspace.selection().joint;
    const auto pose = track != nullptr && joint ? track->poseAt(m_workspace.frame()) : std::nullopt;
    return pose && pose->joints.value(*joint).isPlaced() ? joint : std::nullopt;
}

void SelectTool::toggleJoint(JointIndex joint)
{
    const Track* track = m_workspace.selectedTrack();
    if (track != nullptr && m_workspace.checkEditable()) {
        m_workspace.submit(toggleJointVisible(m_workspace.labels(), track->id, m_workspace.frame(), joint));
    }
}

QString SelectTool::hint() const
{
    if (m_workspace.markedRange()) {
        return Tr::tr("Marked range:  digit or Shift+A gives an action  ·  Enter makes an interval  ·  Q invisible  ·  "
                      "O gone  ·  Esc clears");
    }
    if (aimedJoint()) {
        return Tr::tr("Drag the joint  ·  Q or right click: invisible  ·  Delete: absent");
    }
    if (m_workspace.selection().action) {
        return Tr::tr(
            "Drag an end on the timeline  ·  digit or Shift+A changes the class  ·  Delete removes the action");
    }
    const Track* track = m_workspace.selectedTrack();
    if (track == nullptr) {
        return Tr::tr("N draws a new person  ·  click to select  ·  wheel zooms  ·  drag pans  ·  Space plays  ·  F1 "
                      "lists all keys");
    }
    if (!track->boxes.at(m_workspace.frame())) {
        return Tr::tr("Not on this frame:  drag the dotted outline into place  ·  O brings them back after a gap");
    }
    return Tr::tr("Drag to correct  ·  W tracks  ·  S joints  ·  Q invisible  ·  O gone  ·  digit gives an action");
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
        if (grip && figure.track == grip->person && figure.emphasis != Emphasis::Selected) {
            figure.emphasis = Emphasis::Hovered;
        }
    }
    const Track* track = m_workspace.selectedTrack();
    if (track != nullptr && !track->boxes.at(m_workspace.frame()) && !m_workspace.player().isPlaying()) {
        figures.push_back({.box = track->nearestBox(m_workspace.frame()),
                           .caption = filled(Tr::tr("%1  not here"), track->header.number),
                           .colour = colourOf(track->header.number),
                           .isOutline = true});
    }
}

void SelectTool::paint(QPainter& painter, const QTransform& toView) const
{
    const Track* track = m_workspace.selectedTrack();
    if (track == nullptr || m_workspace.player().isPlaying()) {
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    if (const auto box = track->boxes.at(m_workspace.frame())) {
        const QRectF area = toView.mapRect(box->rect());
        std::vector handles{area.topLeft(), area.topRight(), area.bottomLeft(), area.bottomRight()};
        constexpr double roomForSideHandles = 48;
        if (std::min(area.width(), area.height()) > roomForSideHandles) {
            const QPointF centre = area.center();
            handles.insert(handles.end(), {{centre.x(), area.top()},
                                           {centre.x(), area.bottom()},
                                           {area.left(), centre.y()},
                                           {area.right(), centre.y()}});
        }
        painter.setPen(QPen(theme().stage, 1));
        painter.setBrush(Qt::white);
        for (const QPointF handle : handles) {
            painter.drawRoundedRect(QRectF(handle - QPointF(3.5, 3.5), QSizeF(7, 7)), 1.5, 1.5);
        }
    }
    const auto joint = aimedJoint();
    if (const auto pose = joint ? track->poseAt(m_workspace.frame()) : std::nullopt) {
        const QPointF centre = toView.map(pose->joints[*joint].point());
        painter.setPen(QPen(Qt::white, 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(centre, 8, 8);
        paintTag(painter, centre + QPointF(14, 8), m_workspace.schema().skeleton.joints.value(*joint).name);
    }
}

} // namespace kinemark
