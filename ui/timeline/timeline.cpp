#include "ui/timeline/timeline.h"

#include "edit/action_edits.h"
#include "ui/style/theme.h"
#include "ui/timeline/row_painter.h"
#include "ui/timeline/ruler.h"
#include "ui/workspace/review_board.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

#include <cmath>

namespace kinemark {
namespace {

constexpr int headerWidth = 124;
constexpr int filmstripHeight = 34;
constexpr int rowsTop = rulerHeight + filmstripHeight + 1;

} // namespace

Timeline::Timeline(Workspace& workspace, const ReviewBoard& board) : m_workspace(workspace), m_board(board)
{
    setAccessibleName(Tr::tr("Timeline"));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setMinimumHeight(rowsTop + 52);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    watch();
}

void Timeline::watch()
{
    const Player* player = &m_workspace.player();
    connect(&m_workspace, &Workspace::clipChanged, this, [this] {
        m_filmstrip.setVideo(m_workspace.player().video());
        m_axis.showAll();
        layOut();
    });
    connect(&m_workspace, &Workspace::shownLabelsChanged, this, &Timeline::layOut);
    connect(&m_workspace, &Workspace::selectionChanged, this, &Timeline::revealSelection);
    connect(&m_workspace, &Workspace::marksChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&m_workspace, &Workspace::interrupted, this, &Timeline::finishDrag);
    connect(&m_board, &ReviewBoard::changed, this, &Timeline::invalidate);
    connect(player, &Player::verificationAdvanced, this, &Timeline::layOut);
    connect(player, &Player::stateChanged, viewport(), qOverload<>(&QWidget::update));
    connect(player, &Player::playheadChanged, this, [this, player] {
        !m_isScrubbing && !m_draggedEnd && m_axis.reveal(player->playhead()) ? layOut() : viewport()->update();
    });
}

double Timeline::yOf(const TimelineRow& row) const
{
    return rowsTop + row.top - verticalScrollBar()->value();
}

void Timeline::layOut()
{
    const QScopedValueRollback layingOut(m_isLayingOut, true);
    m_rows = timelineRows(m_workspace.shownLabels());
    const int frameCount = m_workspace.frames().length();
    m_axis.setExtent(headerWidth, viewport()->width() - headerWidth - 6, frameCount);
    const int room = viewport()->height() - rowsTop;
    verticalScrollBar()->setRange(0, std::max(0, m_rows.back().top + m_rows.back().height - room));
    verticalScrollBar()->setPageStep(room);
    verticalScrollBar()->setSingleStep(13);
    const auto shown = static_cast<int>(m_axis.shownLength());
    horizontalScrollBar()->setRange(0, std::max(0, frameCount - shown));
    horizontalScrollBar()->setPageStep(shown);
    horizontalScrollBar()->setSingleStep(std::max(1, shown / 30));
    horizontalScrollBar()->setValue(qRound(m_axis.first()));
    invalidate();
}

void Timeline::invalidate()
{
    m_isCanvasCurrent = false;
    viewport()->update();
}

void Timeline::revealSelection()
{
    const Selection& selection = m_workspace.selection();
    const auto row = std::ranges::find(m_rows, selection.person, &TimelineRow::person);
    if (row != m_rows.end() && (selection.person || selection.action)) {
        QScrollBar* bar = verticalScrollBar();
        bar->setValue(std::min(row->top, std::max(bar->value(), row->top + row->height - bar->pageStep())));
    }
    invalidate();
}

void Timeline::drawCanvas()
{
    if (const QSize size = viewport()->size() * devicePixelRatio(); m_canvas.size() != size) {
        m_canvas = QPixmap(size);
    }
    m_canvas.setDevicePixelRatio(devicePixelRatio());
    m_canvas.fill(theme().panel);
    QPainter painter(&m_canvas);
    QFont smaller = font();
    smaller.setPixelSize(12);
    painter.setFont(smaller);
    const QRect whole = viewport()->rect();
    painter.fillRect(QRect(0, 0, whole.width(), rowsTop), theme().window);
    const QRectF strip(headerWidth, rulerHeight, whole.width() - headerWidth - 6, filmstripHeight);
    painter.setClipRect(strip);
    m_isCanvasCurrent = m_filmstrip.paint(painter, strip, m_axis);
    if (!m_isCanvasCurrent) {
        QTimer::singleShot(10, this, &Timeline::invalidate);
    }
    painter.setClipRect(whole);
    paintRuler(painter, m_axis, m_workspace, filmstripHeight);
    painter.setClipRect(whole.adjusted(0, rowsTop, 0, 0));
    RowPainter rowPainter(painter, m_axis, m_workspace, m_board.items());
    for (const TimelineRow& row : m_rows) {
        if (yOf(row) + row.height > rowsTop && yOf(row) < whole.height()) {
            rowPainter.paint(row, yOf(row));
        }
    }
}

void Timeline::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_isCanvasCurrent || m_canvas.devicePixelRatio() != devicePixelRatio()) {
        drawCanvas();
    }
    QPainter painter(viewport());
    painter.drawPixmap(0, 0, m_canvas);
    paintPlayhead(painter, m_axis, m_workspace);
}

void Timeline::resizeEvent(QResizeEvent* /*event*/)
{
    layOut();
}

void Timeline::scrollContentsBy(int sideways, int /*down*/)
{
    if (sideways != 0 && !m_isLayingOut) {
        m_axis.scrollTo(horizontalScrollBar()->value());
    }
    invalidate();
}

Timeline::Hit Timeline::hitAt(QPointF position) const
{
    constexpr double grip = 4;
    const auto row =
        std::ranges::find_if(m_rows, [&](const TimelineRow& each) { return position.y() < yOf(each) + each.height; });
    if (position.y() < rowsTop || row == m_rows.end()) {
        return {};
    }
    Hit hit{.row = &*row};
    for (const Action& action : row->actions) {
        const QRectF bar = row->barOf(action, m_axis, yOf(*row));
        // Where two actions touch, each keeps the grip on its own side.
        if (position.x() >= headerWidth &&
            bar.adjusted(hit.action ? 0 : -grip, 0, hit.action ? 0 : grip, 0).contains(position)) {
            hit.action = action;
            hit.end.reset();
            if (std::min(position.x() - bar.left(), bar.right() - position.x()) <= std::min(grip, bar.width() / 3)) {
                hit.end = position.x() < bar.center().x() ? Direction::Backward : Direction::Forward;
            }
        }
    }
    return hit;
}

void Timeline::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton) {
        return;
    }
    emit m_workspace.interrupted();
    const Hit hit = hitAt(event->position());
    if (hit.row != nullptr) {
        m_workspace.select(
            {.person = hit.row->person, .action = hit.action ? std::optional(hit.action->id) : std::nullopt});
    }
    if (hit.action && hit.end && m_workspace.mode() == Mode::Annotate && m_workspace.checkEditable()) {
        m_draggedEnd = {*hit.action, *hit.end};
        m_workspace.player().seek(*hit.end == Direction::Backward ? hit.action->frames.first
                                                                  : hit.action->frames.last());
    } else if (event->position().x() >= headerWidth - 6) {
        m_isScrubbing = true;
        m_workspace.player().scrub(m_axis.frameAt(event->position().x()));
    } else if (const Track* track = hit.row != nullptr ? m_workspace.selectedTrack() : nullptr) {
        m_workspace.player().seek(track->span().clamped(m_workspace.player().playhead()));
    }
}

void Timeline::mouseMoveEvent(QMouseEvent* event)
{
    const Frame frame = m_axis.frameAt(event->position().x());
    if (m_draggedEnd) {
        dragEnd(m_workspace.player().video()->verifiedFrames().clamped(frame));
    } else if (m_isScrubbing) {
        m_workspace.player().scrub(frame);
    } else {
        const bool canDrag = m_workspace.mode() == Mode::Annotate && hitAt(event->position()).end;
        viewport()->setCursor(canDrag ? Qt::SizeHorCursor : Qt::ArrowCursor);
    }
}

void Timeline::dragEnd(Frame frame)
{
    auto& [action, end] = *m_draggedEnd;
    FrameRange& frames = action.frames;
    frames = end == Direction::Backward ? FrameRange{std::min(frame, frames.last()), frames.end}
                                        : FrameRange::through(frames.first, std::max(frame, frames.first));
    m_workspace.preview(reviseAction(m_workspace.labels(), m_workspace.schema(), action));
    m_workspace.player().scrub(frames.clamped(frame));
}

void Timeline::finishDrag()
{
    if (const auto dragged = std::exchange(m_draggedEnd, std::nullopt)) {
        m_workspace.submit(reviseAction(m_workspace.labels(), m_workspace.schema(), dragged->first));
    }
}

void Timeline::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    finishDrag();
    if (std::exchange(m_isScrubbing, false)) {
        m_workspace.player().seek(m_workspace.player().playhead());
    }
}

void Timeline::wheelEvent(QWheelEvent* event)
{
    const int turn = event->angleDelta().y();
    if (event->modifiers().testFlag(Qt::ShiftModifier)) {
        m_axis.scrollTo(m_axis.first() - turn / 1200.0 * m_axis.shownLength());
        layOut();
    } else if (turn != 0 && (event->modifiers().testFlag(Qt::ControlModifier) || event->position().y() < rowsTop)) {
        m_axis.zoomBy(std::pow(1.3, turn / 120.0), std::max<double>(headerWidth, event->position().x()));
        layOut();
    } else {
        QAbstractScrollArea::wheelEvent(event);
    }
}

} // namespace kinemark
