#include "ui/annotate/selection_marks.h"

#include "ui/viewer/tool.h"
#include "ui/workspace/key_map.h"
#include "ui/workspace/workspace.h"

namespace kinemark {
namespace {

void paintBoxHandles(QPainter& painter, const QRectF& area)
{
    std::vector handles{area.topLeft(), area.topRight(), area.bottomLeft(), area.bottomRight()};
    constexpr double roomForSideHandles = 48;
    if (std::min(area.width(), area.height()) > roomForSideHandles) {
        const QPointF centre = area.center();
        handles.insert(handles.end(), {{centre.x(), area.top()},
                                       {centre.x(), area.bottom()},
                                       {area.left(), centre.y()},
                                       {area.right(), centre.y()}});
    }
    for (const QPointF handle : handles) {
        paintHandle(painter, handle);
    }
}

QString hintPattern(const Workspace& workspace, bool hasJoints)
{
    const Selection& selection = workspace.selection();
    const Track* track = workspace.selectedTrack();
    if (workspace.markedRange()) {
        return Tr::tr("Marked range:  digit or {FindClass} action  ·  {MakeInterval} interval  ·  {ToggleInvisible} "
                      "invisible  ·  {Delete} removes it  ·  {SwapSides} swaps left and right  ·  {TogglePoseless} no "
                      "pose  ·  {Cancel} clears");
    }
    if (track != nullptr && workspace.setAside().locked.contains(track->id)) {
        return Tr::tr("Locked:  {Lock} unlocks");
    }
    if (hasJoints) {
        return Tr::tr("Drag to move  ·  {ToggleInvisible} or right button: invisible  ·  {Delete}: "
                      "absent  ·  Ctrl+drag lassoes joints");
    }
    if (selection.region) {
        return Tr::tr("Drag the region or a corner  ·  {StartHere} starts it on this frame, {EndHere} ends it  ·  "
                      "{Delete} removes it");
    }
    if (selection.action) {
        return Tr::tr("Drag an end on the timeline  ·  {StartHere} starts it here, {EndHere} ends it  ·  digit changes "
                      "the class  ·  {SplitAction} splits  ·  {JoinActions} joins  ·  {Loop} loops");
    }
    if (track == nullptr) {
        return Tr::tr("{NewPerson} draws a new person  ·  click selects, Shift+drag several  ·  wheel zooms  ·  "
                      "{PlayPause} plays  ·  {FindCommand} finds a command  ·  {ShortcutSheet} lists keys");
    }
    if (!selection.others.isEmpty()) {
        return Tr::tr("Drag moves all  ·  digit gives all an action  ·  {SwapPeople} swaps two from here  ·  "
                      "{MergePeople} merges two  ·  Ctrl+click adds or removes one");
    }
    if (!track->isOn(workspace.frame())) {
        return Tr::tr(
            "Not on this frame:  drag the dotted outline into place  ·  {ToggleGone} brings them back after a gap");
    }
    return Tr::tr(
        "Drag to correct, with Shift the joints too  ·  {TrackForward} tracks  ·  {PlaceJoints} joints  ·  "
        "{ToggleInvisible} invisible  ·  {ToggleGone} gone  ·  digit gives an action  ·  right click for more");
}

} // namespace

void paintSelectionMarks(QPainter& painter, const QTransform& toView, const Workspace& workspace,
                         const QList<JointIndex>& joints)
{
    const Frame frame = workspace.frame();
    if (const IgnoreRegion* region = workspace.selectedRegion(); region != nullptr && region->frames.contains(frame)) {
        for (const QPointF corner : region->corners) {
            paintHandle(painter, toView.map(corner));
        }
    }
    for (const TrackId id : workspace.selection().people()) {
        const Track* track = workspace.setAside().isPickable(id) ? workspace.shownLabels().find(id) : nullptr;
        if (const auto box = track != nullptr ? track->boxes.at(frame) : std::nullopt) {
            const QRectF area = toView.mapRect(box->rect());
            if (id == workspace.selection().person) {
                paintBoxHandles(painter, area);
            } else {
                for (const QPointF corner : {area.topLeft(), area.topRight(), area.bottomLeft(), area.bottomRight()}) {
                    painter.fillRect(QRect(corner.toPoint() - QPoint(2, 2), QSize(5, 5)), Qt::white);
                }
            }
        }
    }
    const Pose pose =
        workspace.selectedTrack() != nullptr ? workspace.selectedTrack()->poseAt(frame).value_or(Pose()) : Pose();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const JointIndex joint : joints) {
        if (const QPointF centre = toView.map(pose.at(joint).point()); pose.at(joint).isPlaced()) {
            painter.setPen(QPen(Qt::white, 1.5));
            painter.setBrush(Qt::NoBrush);
            painter.drawEllipse(centre, 8, 8);
            if (joints.size() == 1) {
                paintTag(painter, centre + QPointF(14, 8), workspace.selectedSkeleton().joints.value(joint).name);
            }
        }
    }
}

QString selectionHint(const Workspace& workspace, bool hasJoints)
{
    return withKeys(hintPattern(workspace, hasJoints));
}

} // namespace kinemark
