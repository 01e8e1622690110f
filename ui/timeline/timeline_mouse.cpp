// What the mouse does on the timeline.

#include "ui/timeline/timeline.h"

#include "ui/workspace/commands.h"

#include <QMouseEvent>

#include <cmath>

namespace kinemark {

Timeline::Hit Timeline::hitAt(QPointF position) const
{
    constexpr double grip = 4;
    const auto row =
        std::ranges::find_if(m_rows, [&](const TimelineRow& each) { return position.y() < yOf(each) + each.height; });
    if (position.y() < rowsTop || row == m_rows.end()) {
        return {};
    }
    Hit hit{true, {.person = row->person}};
    const auto consider = [&](FrameRange frames, const Selection& selection) {
        const QRectF bar = row->barOf(frames, m_axis, yOf(*row));
        // Where two bars touch, each keeps the grip on its own side.
        const double reach = hit.frames.isEmpty() ? grip : 0;
        if (position.x() >= headerWidth && bar.adjusted(-reach, 0, reach, 0).contains(position)) {
            hit = {true, selection, frames};
            if (std::min(position.x() - bar.left(), bar.right() - position.x()) <= std::min(grip, bar.width() / 3)) {
                hit.end = position.x() < bar.center().x() ? Direction::Backward : Direction::Forward;
            }
        }
    };
    for (const Action& action : row->actions) {
        consider(action.frames, {.person = row->person, .action = action.id});
    }
    for (const IgnoreRegion& region : row->regions) {
        consider(region.frames, {.region = region.id});
    }
    hit.layer = row->layer;
    // Another view's bars are edited in that view.
    return row->view ? Hit{.selection = hit.selection, .view = row->view} : hit;
}

std::vector<FrameRange> Timeline::barsInView() const
{
    const Track* track = m_workspace.selectedTrack();
    std::vector<FrameRange> bars = track != nullptr ? track->runs() : std::vector<FrameRange>();
    for (const TimelineRow& row : m_rows) {
        if (yOf(row) + row.height > rowsTop && yOf(row) < viewport()->height()) {
            std::ranges::transform(row.actions, std::back_inserter(bars), &Action::frames);
        }
    }
    return bars;
}

void Timeline::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton) {
        return;
    }
    emit m_workspace.interrupted();
    const Hit hit = hitAt(event->position());
    if (hit.selection.person && !hit.end && event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier)) {
        m_workspace.select(m_workspace.selection().toggled(*hit.selection.person));
        return;
    }
    if (hit.layer && hit.selection.action) {
        emit predictionClicked(m_layers.at(*hit.layer).name, *hit.selection.action);
    } else if (hit.isOnRow) {
        m_workspace.select(hit.selection);
    }
    if (hit.end && m_workspace.mode() == Mode::Annotate && m_workspace.checkEditable()) {
        m_endDrag.emplace(m_workspace, hit.frames, *hit.end, barsInView());
    } else if (event->position().x() >= headerWidth - 6) {
        m_isScrubbing = true;
        m_workspace.player().scrub(m_axis.frameAt(event->position().x()));
    } else if (const Track* track = hit.isOnRow ? m_workspace.selectedTrack() : nullptr) {
        m_workspace.player().seek(track->span().clamped(m_workspace.player().playhead()));
    }
}

void Timeline::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const Hit hit = hitAt(event->position()); hit.view && m_workspace.mode() != Mode::Review) {
        m_workspace.openClip(*hit.view);
        m_workspace.select(hit.selection.within(m_workspace.labels()));
    } else {
        mousePressEvent(event);
    }
}

void Timeline::mouseMoveEvent(QMouseEvent* event)
{
    if (m_endDrag) {
        m_endDrag->moveTo(event->position().x(), m_axis,
                          m_commands.isOn(CommandId::Snap) != event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (m_isScrubbing) {
        m_workspace.player().scrub(m_axis.frameAt(event->position().x()));
    } else {
        const bool canDrag = m_workspace.mode() == Mode::Annotate && hitAt(event->position()).end;
        viewport()->setCursor(canDrag ? Qt::SizeHorCursor : Qt::ArrowCursor);
    }
}

void Timeline::finishDrag()
{
    if (auto drag = m_endDrag) {
        m_endDrag.reset();
        drag->finish();
    }
}

void Timeline::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    finishDrag();
    if (std::exchange(m_isScrubbing, false)) {
        m_workspace.player().seek(m_workspace.player().playhead());
    }
}

void Timeline::contextMenuEvent(QContextMenuEvent* event)
{
    using enum CommandId;
    emit m_workspace.interrupted();
    const Hit hit = hitAt(event->pos());
    if (hit.view) {
        return;
    }
    if (!hit.frames.isEmpty() || !m_workspace.selection().includes(hit.selection.person)) {
        m_workspace.select(hit.selection);
    }
    if (hit.selection.action) {
        const QList<CommandId> acrossViews =
            m_views.lanes().empty() || hit.selection.person ? QList<CommandId>() : QList{CopyToViews, MakeViewsAgree};
        m_commands.popUp(QList{FindClass, StartHere, EndHere, SplitAction, JoinActions, Loop} + acrossViews +
                         QList{Delete});
    } else if (hit.selection.region) {
        m_commands.popUp({StartHere, EndHere, Delete});
    } else if (hit.selection.person) {
        m_commands.popUp({SwapPeople, MergePeople, SplitPerson, Renumber, ThinKeys, Hide, Lock, Delete});
    }
}

void Timeline::wheelEvent(QWheelEvent* event)
{
    const QPoint turn = event->angleDelta();
    if (event->modifiers().testFlag(Qt::ShiftModifier) || std::abs(turn.x()) > std::abs(turn.y())) {
        m_axis.scrollTo(m_axis.first() - (turn.x() + turn.y()) / 1200.0 * m_axis.shownLength());
        layOut();
    } else if (event->modifiers().testFlag(Qt::ControlModifier) || event->position().y() < rowsTop) {
        zoomBy(std::pow(1.3, turn.y() / 120.0), std::max<double>(headerWidth, event->position().x()));
    } else {
        QAbstractScrollArea::wheelEvent(event);
    }
}

} // namespace kinemark
