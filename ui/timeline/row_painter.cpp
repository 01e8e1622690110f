#include "ui/timeline/row_painter.h"

#include "render/colours.h"
#include "ui/style/theme.h"
#include "ui/workspace/review_board.h"

#include <QPainter>

namespace kinemark {
namespace {

constexpr double barTop = 6;
constexpr double barHeight = 9;

enum class Look { Solid, Tracked, Invisible };

Look lookOf(const Key<Box>& key)
{
    if (!key.shape.visible) {
        return Look::Invisible;
    }
    return key.origin == Origin::Tracked ? Look::Tracked : Look::Solid;
}

/// Calls `mark(x)` for the manual keys in view, leaving out those that would hide behind the one before.
template <class Shape, class Marker>
void forEachManualKey(const Channel<Shape>& channel, const TimeAxis& axis, Marker mark)
{
    constexpr double closest = 2;
    double previous = -closest;
    channel.forEachStretch(axis.visibleFrames(), [&](const Key<Shape>& key, FrameRange frames) {
        if (key.origin == Origin::Manual && key.frame == frames.first &&
            axis.centreOf(key.frame) >= previous + closest) {
            previous = axis.centreOf(key.frame);
            mark(previous);
        }
    });
}

} // namespace

RowPainter::RowPainter(QPainter& painter, const TimeAxis& axis, const Workspace& workspace,
                       std::span<const ReviewItem> review)
    : m_painter(painter), m_axis(axis), m_workspace(workspace), m_review(review)
{
}

void RowPainter::paint(const TimelineRow& row, double y)
{
    const Track* track = row.person ? m_workspace.shownLabels().find(*row.person) : nullptr;
    const QRectF whole(0, y, m_painter.window().width(), row.height);
    m_painter.save();
    if (row.person && row.person == m_workspace.selection().person) {
        m_painter.fillRect(whole, withAlpha(theme().selection, 170));
    }
    m_painter.fillRect(whole.adjusted(0, row.height - 1, 0, 0), theme().window);
    m_painter.setRenderHint(QPainter::Antialiasing);
    paintHeader(row, track, y);
    m_painter.setClipRect(whole.adjusted(m_axis.left() - 6, 0, 0, 0), Qt::IntersectClip);
    if (track != nullptr) {
        paintStretches(*track, y);
        paintKeys(*track, y);
    }
    paintActions(row, y);
    paintReview(row, y);
    m_painter.restore();
}

void RowPainter::paintHeader(const TimelineRow& row, const Track* track, double y)
{
    const QRectF text(28, y, m_axis.left() - 36, 24);
    if (track != nullptr) {
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(colourOf(track->header.number));
        m_painter.drawRoundedRect(QRectF(12, y + 7, 9, 9), 2, 2);
        m_painter.setPen(theme().text);
        m_painter.drawText(text, Qt::AlignVCenter, filled(Tr::tr("Person %1"), track->header.number));
    } else if (row.top == 0) {
        m_painter.setPen(theme().muted);
        m_painter.drawText(text.translated(-16, 0), Qt::AlignVCenter, Tr::tr("Intervals"));
        if (row.actions.empty()) {
            m_painter.setPen(theme().faint);
            m_painter.drawText(QRectF(m_axis.left() + 6, y, 600, 24), Qt::AlignVCenter,
                               Tr::tr("Mark a range with [ and ], then press Enter"));
        }
    }
}

void RowPainter::paintStretches(const Track& track, double y)
{
    std::vector<std::pair<Look, FrameRange>> stretches;
    track.boxes.forEachStretch(m_axis.visibleFrames(), [&](const Key<Box>& key, FrameRange frames) {
        if (!stretches.empty() && stretches.back().first == lookOf(key) &&
            stretches.back().second.end == frames.first) {
            stretches.back().second.end = frames.end;
        } else {
            stretches.emplace_back(lookOf(key), frames);
        }
    });
    const QColor colour = colourOf(track.header.number);
    if (const FrameRange life = track.boxes.span(); life.overlaps(m_axis.visibleFrames())) {
        const QRectF line = m_axis.span(life, y + barTop + barHeight / 2, 0);
        m_painter.setPen(QPen(withAlpha(colour, 150), 1, Qt::DotLine));
        m_painter.drawLine(line.topLeft(), line.topRight());
    }
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    for (const auto& [look, frames] : stretches) {
        const QRect bar = m_axis.span(frames, y + barTop, barHeight).toAlignedRect();
        m_painter.fillRect(bar, look == Look::Tracked ? colour.darker(230) : colour.darker(125));
        if (look == Look::Tracked) {
            m_painter.fillRect(bar, QBrush(colour.darker(125), Qt::BDiagPattern));
        } else if (look == Look::Invisible && bar.width() > 2) {
            m_painter.fillRect(bar.adjusted(1, 1, -1, -1), theme().panel);
        }
    }
    for (const FrameRange posed : track.poses.runs(m_axis.visibleFrames())) {
        for (const FrameRange run : track.boxes.isEmpty() ? std::vector{posed} : track.boxes.runs(posed)) {
            m_painter.fillRect(m_axis.span(run, y + barTop + barHeight + 3, 1), theme().faint);
        }
    }
    m_painter.setRenderHint(QPainter::Antialiasing);
}

void RowPainter::paintKeys(const Track& track, double y)
{
    m_painter.setPen(QPen(theme().stage, 1));
    m_painter.setBrush(Qt::white);
    const double middle = y + barTop + barHeight / 2;
    forEachManualKey(track.boxes, m_axis, [&](double x) {
        const std::array<QPointF, 4> diamond{{{x, middle - 6}, {x + 5, middle}, {x, middle + 6}, {x - 5, middle}}};
        m_painter.drawConvexPolygon(diamond.data(), diamond.size());
    });
    forEachManualKey(track.poses, m_axis,
                     [&](double x) { m_painter.drawEllipse(QPointF(x, y + barTop + barHeight + 3.5), 3, 3); });
}

void RowPainter::paintActions(const TimelineRow& row, double y)
{
    QFont font = m_painter.font();
    font.setPixelSize(11);
    m_painter.setFont(font);
    for (const Action& action : row.actions) {
        if (!action.frames.overlaps(m_axis.visibleFrames())) {
            continue;
        }
        const QRectF bar = row.barOf(action, m_axis, y).adjusted(0.5, 0, -0.5, 0);
        const QColor colour = colourOf(m_workspace.schema(), action.actionClass);
        m_painter.setPen(action.id == m_workspace.selection().action ? QPen(Qt::white, 1.5)
                                                                     : QPen(colour.darker(110), 1));
        m_painter.setBrush(colour.darker(175));
        m_painter.drawRoundedRect(bar, 3, 3);
        constexpr double narrowestCaption = 22;
        if (const QRectF text(QPointF(std::max(bar.left(), m_axis.left()) + 5, bar.top()),
                              bar.bottomRight() - QPointF(12, 0));
            text.width() > narrowestCaption) {
            m_painter.setPen(theme().text);
            m_painter.drawText(text, Qt::AlignVCenter,
                               m_painter.fontMetrics().elidedText(m_workspace.schema().nameOf(action.actionClass),
                                                                  Qt::ElideRight, static_cast<int>(text.width())));
        }
    }
}

void RowPainter::paintReview(const TimelineRow& row, double y)
{
    for (const ReviewItem& item : m_review) {
        const Sample& sample = item.sample;
        if (sample.track != row.person || item.standing.state == ReviewState::Draft ||
            !sample.frames.overlaps(m_axis.visibleFrames())) {
            continue;
        }
        const QColor colour = colourOf(item.standing.state);
        if (const auto action = std::ranges::find(row.actions, sample.action, &Action::id);
            action != row.actions.end()) {
            const QRectF bar = row.barOf(*action, m_axis, y);
            m_painter.setPen(QPen(theme().stage, 1));
            m_painter.setBrush(colour);
            m_painter.drawEllipse(QPointF(std::max(bar.center().x(), bar.right() - 7), bar.center().y()), 3.5, 3.5);
        } else if (sample.kind == SampleKind::Person) {
            // Waiting is the usual state, and should not shout.
            const int alpha = item.standing.state == ReviewState::Submitted ? 90 : 255;
            m_painter.fillRect(m_axis.span(sample.frames, y + 2, 2).adjusted(1, 0, -1, 0), withAlpha(colour, alpha));
        }
    }
}

} // namespace kinemark
