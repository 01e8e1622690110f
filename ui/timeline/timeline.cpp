#include "ui/timeline/timeline.h"
#include "ui/timeline/motion_row.h"
#include "ui/workspace/layer_set.h"

#include "ui/style/theme.h"
#include "ui/timeline/filter_box.h"
#include "ui/timeline/row_painter.h"
#include "ui/workspace/commands.h"
#include "ui/workspace/review_board.h"

#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace kinemark {

Timeline::Timeline(Workspace& workspace, Commands& commands, const ReviewBoard& board, const LayerSet& layers,
                   const ViewSet& views)
    : m_workspace(workspace), m_commands(commands), m_board(board), m_layerSet(layers), m_views(views),
      m_filterBox(new FilterBox(commands, this))
{
    setAccessibleName(Tr::tr("Timeline"));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setMinimumHeight(rowsTop + 52);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    m_filterBox->setGeometry(0, rulerHeight + 3, headerWidth - 6, filmstripHeight - 6);
    for (const auto& [id, factor] : {std::pair(CommandId::TimelineIn, 2.0), std::pair(CommandId::TimelineOut, 0.5)}) {
        commands.bind(id, [this, by = factor] {
            zoomBy(by, m_axis.centreOf(m_axis.visibleFrames().clamped(m_workspace.player().playhead())));
        });
    }
    watch();
    layOutRows();
}

void Timeline::watch()
{
    const Player* player = &m_workspace.player();
    connect(&m_workspace, &Workspace::clipChanged, this, [this] {
        m_filmstrip.setVideo(m_workspace.player().video());
        m_axis.show(0, 0);
        layOutRows();
    });
    connect(&m_workspace, &Workspace::shownLabelsChanged, this, &Timeline::layOutRows);
    connect(&m_workspace, &Workspace::setAsideChanged, this, &Timeline::invalidate);
    connect(m_filterBox, &FilterBox::changed, this, &Timeline::layOutRows);
    connect(player, &Player::shownChanged, this, [this] {
        // Rows must not shift under a drag.
        if (m_filterBox->filter().scope == RowScope::OnThisFrame && !m_endDrag) {
            layOutRows();
        }
    });
    connect(&m_workspace, &Workspace::selectionChanged, this, &Timeline::revealSelection);
    connect(&m_workspace, &Workspace::marksChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&m_workspace, &Workspace::interrupted, this, &Timeline::finishDrag);
    connect(&m_board, &ReviewBoard::changed, this, &Timeline::invalidate);
    connect(&m_workspace, &Workspace::modeChanged, this, &Timeline::layOutRows);
    connect(&m_views, &ViewSet::changed, this, &Timeline::layOutRows);
    connect(&m_layerSet, &LayerSet::changed, this, &Timeline::layOutRows);
    connect(&m_layerSet, &LayerSet::lookChanged, this, [this] {
        if (auto layers = m_layerSet.shown(); !m_layers.empty() && layers.size() == m_layers.size()) {
            m_layers = std::move(layers);
            invalidate();
        }
    });
    connect(player, &Player::verificationAdvanced, this, &Timeline::layOut);
    connect(player, &Player::stateChanged, viewport(), qOverload<>(&QWidget::update));
    connect(player, &Player::playheadChanged, this, [this, player] {
        !m_isScrubbing && !m_endDrag && m_axis.reveal(player->playhead()) ? layOut() : viewport()->update();
    });
}

double Timeline::yOf(const TimelineRow& row) const
{
    return rowsTop + row.top - verticalScrollBar()->value();
}

void Timeline::showFrames(double first, double length)
{
    m_axis.show(first, length);
    layOut();
}

void Timeline::zoomBy(double factor, double anchorX)
{
    m_axis.zoomBy(factor, anchorX);
    layOut();
}

void Timeline::layOutRows()
{
    const std::size_t layersBefore = m_layers.size();
    m_layers = m_workspace.mode() == Mode::Inspect ? m_layerSet.shown() : std::vector<ShownLayer>();
    if (m_layers.size() > layersBefore) {
        // Their strips of errors are the first rows.
        verticalScrollBar()->setValue(0);
    }
    m_rows =
        m_layout.rowsOf(m_workspace.shownLabels(), {m_filterBox->filter(), m_workspace.schema(), m_workspace.frame()},
                        m_workspace.selection(), m_layers, m_views.lanes(), motion() != nullptr);
    layOut();
}

const std::vector<float>* Timeline::motion() const
{
    const Result<LoadedBodies>* bodies =
        m_workspace.clip() != nullptr ? m_views.bodiesOf(*m_workspace.clip()) : nullptr;
    return bodies != nullptr && *bodies ? &(*bodies)->motion : nullptr;
}

void Timeline::layOut()
{
    const QScopedValueRollback layingOut(m_isLayingOut, true);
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
    if (m_filterBox->filter().isNarrowing()) {
        layOutRows();
    }
    const Selection& selection = m_workspace.selection();
    const auto row = std::ranges::find_if(m_rows, [&](const TimelineRow& each) {
        return selection.person ? each.person == selection.person
                                : findById(each.actions, selection.action) != nullptr ||
                                      findById(each.regions, selection.region) != nullptr;
    });
    if (row != m_rows.end()) {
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
    RowPainter rowPainter(painter, m_axis, m_workspace, m_board.survey());
    for (const TimelineRow& row : m_rows) {
        if (yOf(row) + row.height > rowsTop && yOf(row) < whole.height()) {
            row.layer ? rowPainter.paint(row, yOf(row), m_layers.at(*row.layer)) : rowPainter.paint(row, yOf(row));
            if (const std::vector<float>* curve = row.isMotion ? motion() : nullptr) {
                paintMotionRow(painter, m_axis, QRectF(0, yOf(row), whole.width(), row.height), *curve);
            }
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

void Timeline::changeEvent(QEvent* event)
{
    m_isCanvasCurrent = m_isCanvasCurrent && event->type() != QEvent::StyleChange;
    QAbstractScrollArea::changeEvent(event);
}

} // namespace kinemark
