#include "ui/timeline/row_painter.h"
#include "model/tracked_keys.h"

#include "render/colours.h"
#include "ui/style/icons.h"
#include "ui/style/text_line.h"
#include "ui/style/theme.h"
#include "ui/workspace/key_map.h"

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
    return key.origin == Origin::Tracked || key.origin == Origin::Inherited ? Look::Tracked : Look::Solid;
}

/// Calls `mark(x)` for the manual keys in view, leaving out those that would hide behind the one before.
template <class Shape, class Marker>
void forEachManualKey(const Channel<Shape>& channel, const TimeAxis& axis, Marker mark)
{
    constexpr double closest = 4;
    const int skipped = static_cast<int>(closest / axis.frameWidth());
    const auto isManual = [](const Key<Shape>& key) { return key.origin == Origin::Manual; };
    const FrameRange visible = axis.visibleFrames();
    for (const Key<Shape>* key = channel.findKey(visible.first - 1, Direction::Forward, isManual);
         key != nullptr && key->frame < visible.end;
         key = channel.findKey(key->frame + skipped, Direction::Forward, isManual)) {
        mark(*key, axis.centreOf(key->frame));
    }
}

/// Calls `paint(look, frames)` for the stretches in view. Those that look alike are joined, and so are all that
/// start within one pixel.
template <class Shape, class Looker, class Painter>
void forEachLook(const Channel<Shape>& channel, const TimeAxis& axis, Looker look, Painter paint)
{
    std::optional<std::pair<std::invoke_result_t<Looker, const Key<Shape>&>, FrameRange>> pending;
    channel.forEachStretch(axis.visibleFrames(), [&](const Key<Shape>& key, FrameRange frames) {
        if (pending && ((pending->first == look(key) && pending->second.end == frames.first) ||
                        (frames.end - pending->second.first) * axis.frameWidth() < 1)) {
            pending->second.end = frames.end;
        } else if (const auto done = std::exchange(pending, std::pair(look(key), frames))) {
            paint(done->first, done->second);
        }
    });
    if (pending) {
        paint(pending->first, pending->second);
    }
}

constexpr int markSide = 14;

QImage keyMark(double ratio, bool isDiamond)
{
    QImage mark(QSize(markSide, markSide) * ratio, QImage::Format_ARGB32_Premultiplied);
    mark.setDevicePixelRatio(ratio);
    mark.fill(Qt::transparent);
    QPainter painter(&mark);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(darkTheme().stage, 1));
    painter.setBrush(Qt::white);
    painter.translate(markSide / 2.0, markSide / 2.0);
    isDiamond ? painter.drawConvexPolygon(QPolygonF({{0, -6}, {5, 0}, {0, 6}, {-5, 0}}))
              : painter.drawEllipse(QPointF(), 3, 3);
    return mark;
}

} // namespace

RowPainter::RowPainter(QPainter& painter, const TimeAxis& axis, const Workspace& workspace, const Survey& survey)
    : m_painter(painter), m_axis(axis), m_workspace(workspace), m_survey(survey),
      m_diamond(keyMark(painter.device()->devicePixelRatio(), true)),
      m_dot(keyMark(painter.device()->devicePixelRatio(), false))
{
}

void RowPainter::paint(const TimelineRow& row, double y)
{
    const Track* track = row.person ? m_workspace.shownLabels().find(*row.person) : nullptr;
    const QRectF whole(0, y, m_painter.window().width(), row.height);
    m_painter.save();
    if (m_workspace.selection().includes(row.person)) {
        m_painter.fillRect(whole, withAlpha(theme().selection, 170));
    }
    m_painter.fillRect(whole.adjusted(0, row.height - 1, 0, 0), theme().window);
    m_painter.setRenderHint(QPainter::Antialiasing);
    paintHeader(row, track, y);
    m_painter.setClipRect(whole.adjusted(m_axis.left() - 6, 0, 0, 0), Qt::IntersectClip);
    if (track != nullptr) {
        paintStretches(*track, y);
        paintDoubt(*track, y);
        paintPoses(*track, y);
        paintKeys(*track, y);
    }
    paintBars(row, y);
    paintReview(row, y);
    m_painter.restore();
}

void RowPainter::paint(const TimelineRow& row, double y, const ShownLayer& layer)
{
    const QRectF whole(0, y, m_painter.window().width(), row.height);
    m_painter.save();
    QFont font = m_painter.font();
    font.setPixelSize(11);
    m_painter.setFont(font);
    m_painter.fillRect(whole.adjusted(0, row.height - 1, 0, 0), theme().window);
    m_painter.fillRect(QRectF(15, y + 4, 3, 11), colourOnPicture(layer.ink));
    m_painter.setPen(theme().muted);
    paintLine(m_painter, QRectF(28, y, m_axis.left() - 34, row.height - 1), row.title, Qt::AlignLeft, Qt::ElideMiddle);
    m_painter.setClipRect(whole.adjusted(m_axis.left(), 0, 0, 0), Qt::IntersectClip);
    if (row.actions.isEmpty() && layer.outcomes) {
        paintErrors(layer.outcomes->mistakeCounts(), whole.adjusted(m_axis.left(), 2, 0, -2));
    }
    const Schema& schema = m_workspace.schema();
    for (const Action& action : row.actions) {
        if (action.frames.overlaps(m_axis.visibleFrames()) && layer.shows(action.confidence)) {
            const bool isWrong =
                layer.outcomes && layer.outcomes->of(action.id.value, action.frames.first) == Outcome::False;
            paintBar(row.barOf(action.frames, m_axis, y),
                     isWrong ? colourOf(Outcome::False) : colourOf(schema, action.actionClass), false, [&] {
                         return filled("%1%2  %3", QString(isWrong ? "× " : ""), schema.nameOf(action.actionClass),
                                       action.confidence ? QString::number(*action.confidence, 'f', 2) : QString());
                     });
        }
    }
    m_painter.restore();
}

void RowPainter::paintErrors(const std::vector<int>& counts, const QRectF& strip)
{
    const int most = counts.empty() ? 0 : std::ranges::max(counts);
    m_axis.forEachPeak(counts, [&](FrameRange frames, int count) {
        if (count > 0) {
            const double height = std::max(2.0, std::round(strip.height() * count / most));
            m_painter.fillRect(m_axis.span(frames, strip.bottom() - height, height).toAlignedRect(), theme().bad);
        }
    });
}

void RowPainter::paintHeader(const TimelineRow& row, const Track* track, double y)
{
    const QRectF text(28, y, m_axis.left() - 36, 24);
    if (track == nullptr) {
        m_painter.setPen(theme().muted);
        paintLine(m_painter, row.view ? QRectF(28, y, text.width(), row.height - 1) : text.adjusted(-16, 0, 0, 0),
                  row.title, Qt::AlignLeft, Qt::ElideMiddle);
        if (row.actions.isEmpty() && row.regions.isEmpty() && !row.view && !row.isMotion) {
            m_painter.setPen(theme().faint);
            paintLine(m_painter, QRectF(m_axis.left() + 6, y, 600, 24),
                      row.isFiltered
                          ? Tr::tr("The filter hides them all")
                          : withKeys(Tr::tr("Mark a range with {MarkIn} and {MarkOut}, then press {MakeInterval}")));
        }
        return;
    }
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(colourOf(track->header.number));
    m_painter.drawRoundedRect(QRectF(12, y + 7, 9, 9), 2, 2);
    m_painter.setPen(theme().text);
    paintLine(m_painter, text, m_workspace.schema().nameOf(track->header.label, track->header.number));
    QRect place(static_cast<int>(text.right()) - 12, static_cast<int>(y) + 6, 12, 12);
    for (const auto& [name, people] :
         {std::pair("lock", &m_workspace.setAside().locked), std::pair("eye-slash", &m_workspace.setAside().hidden)}) {
        if (people->contains(track->id)) {
            icon(name, theme().muted).paint(&m_painter, place);
            place.translate(-15, 0);
        }
    }
}

void RowPainter::paintStretches(const Track& track, double y)
{
    const QColor colour = colourOf(track.header.number);
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    if (const FrameRange life = track.boxes.span(); life.overlaps(m_axis.visibleFrames())) {
        const QRectF line = m_axis.span(life, y + barTop + std::floor(barHeight / 2), 0);
        m_painter.setPen(QPen(colour.darker(140), 0, Qt::DotLine));
        m_painter.drawLine(line.topLeft(), line.topRight());
    }
    forEachLook(track.boxes, m_axis, lookOf, [&](Look look, FrameRange frames) {
        const QRect bar = m_axis.span(frames, y + barTop, barHeight).toAlignedRect();
        m_painter.fillRect(bar, look == Look::Tracked ? colour.darker(230) : colour.darker(125));
        if (look == Look::Tracked && bar.width() > 2) {
            m_painter.fillRect(bar, QBrush(colour.darker(125), Qt::BDiagPattern));
        } else if (look == Look::Invisible) {
            m_painter.fillRect(bar.width() > 2 ? bar.adjusted(1, 1, -1, -1) : bar.adjusted(0, 1, 0, -1), theme().panel);
        }
    });
}

/// A bar for each doubtful frame, the higher the more so.
void RowPainter::paintDoubt(const Track& track, double y)
{
    // Zoomed far out, only two frames of each pixel are looked at.
    const int stride = std::max(1, static_cast<int>(0.5 / m_axis.frameWidth()));
    const auto paintTracked = [&](const auto& key, FrameRange frames) {
        for (Frame frame = frames.first; key.origin == Origin::Tracked && frame < frames.end; frame = frame + stride) {
            if (const double doubt = doubtOn(track, frame); doubt >= notableDoubt) {
                const double height = std::round((barHeight + 3) * doubt);
                m_painter.fillRect(
                    m_axis.span(FrameRange::only(frame), y + barTop + barHeight - height, height).toAlignedRect(),
                    theme().text);
            }
        }
    };
    track.boxes.forEachStretch(m_axis.visibleFrames(), paintTracked);
    track.poses.forEachStretch(m_axis.visibleFrames(), paintTracked);
}

void RowPainter::paintPoses(const Track& track, double y)
{
    const double line = y + barTop + barHeight + 3;
    forEachLook(
        track.poses, m_axis, [](const Key<Pose>& key) { return key.shape.isSeen(); },
        [&](bool isPose, FrameRange frames) {
            for (const FrameRange run : track.runs(frames)) {
                isPose ? m_painter.fillRect(m_axis.span(run, line, 1), theme().muted)
                       : m_painter.fillRect(m_axis.span(run, line - 1, 4), QBrush(theme().warning, Qt::Dense4Pattern));
            }
        });
}

void RowPainter::paintKeys(const Track& track, double y)
{
    const auto cornerOf = [](double x, double middle) {
        return QPointF(std::round(x), middle) - QPointF(markSide / 2.0, markSide / 2.0);
    };
    forEachManualKey(track.boxes, m_axis, [&](const Key<Box>&, double x) {
        m_painter.drawImage(cornerOf(x, y + barTop + barHeight / 2), m_diamond);
    });
    forEachManualKey(track.poses, m_axis, [&](const Key<Pose>& key, double x) {
        if (key.shape.isSeen()) {
            m_painter.drawImage(cornerOf(x, y + barTop + barHeight + 3.5), m_dot);
        }
    });
}

void RowPainter::paintBars(const TimelineRow& row, double y)
{
    QFont font = m_painter.font();
    font.setPixelSize(11);
    m_painter.setFont(font);
    const FrameRange visible = m_axis.visibleFrames();
    const Schema& schema = m_workspace.schema();
    for (const Action& action : row.actions) {
        if (action.frames.overlaps(visible)) {
            const QColor colour = colourOf(schema, action.actionClass);
            paintBar(row.barOf(action.frames, m_axis, y), row.view ? colour.darker(130) : colour,
                     action.id == m_workspace.selection().action, [&] { return schema.nameOf(action.actionClass); });
        }
    }
    for (const IgnoreRegion& region : row.regions) {
        if (region.frames.overlaps(visible)) {
            paintBar(row.barOf(region.frames, m_axis, y), darkTheme().muted,
                     region.id == m_workspace.selection().region, [] { return Tr::tr("ignored"); });
        }
    }
}

void RowPainter::paintBar(const QRectF& bar, const QColor& colour, bool isSelected,
                          const std::function<QString()>& caption)
{
    // Filled rectangles, since a row can have hundreds and smooth outlines cost fifty times as much.
    const QRect outer(QPoint(qRound(bar.left()), qRound(bar.top())),
                      QPoint(std::max(qRound(bar.left()), qRound(bar.right()) - 1), qRound(bar.bottom()) - 1));
    const int edge = isSelected ? 2 : 1;
    m_painter.fillRect(outer, isSelected ? theme().text : colour.darker(110));
    if (outer.width() > 3 * edge) {
        m_painter.fillRect(outer.adjusted(edge, edge, -edge, -edge), colour.darker(175));
    }
    constexpr double narrowestCaption = 30;
    if (const QRectF text(QPointF(std::max(bar.left(), m_axis.left()) + 5, bar.top()),
                          bar.bottomRight() - QPointF(3, 0));
        text.width() > narrowestCaption) {
        m_painter.setPen(darkTheme().text);
        paintLine(m_painter, text, caption());
    }
}

void RowPainter::paintReview(const TimelineRow& row, double y)
{
    const auto own = m_survey.beyondDraft.find(row.person);
    if (own == m_survey.beyondDraft.end()) {
        return;
    }
    const FrameRange visible = m_axis.visibleFrames();
    for (const ReviewItem* item : own->second) {
        const Sample& sample = item->sample;
        if (sample.kind == SampleKind::Scene || !sample.frames.overlaps(visible) ||
            (!row.person && findById(row.actions, sample.action) == nullptr)) {
            continue;
        }
        // Waiting is the usual state, and should not shout.
        const QColor colour =
            withAlpha(colourOf(item->standing.state), item->standing.state == ReviewState::Submitted ? 110 : 255);
        const double top = sample.action ? row.barOf(sample.frames, m_axis, y).bottom() + 1 : y + 2;
        const QRectF strip = m_axis.span(sample.frames, top, 2);
        m_painter.fillRect((strip.width() > 3 ? strip.adjusted(1, 0, -1, 0) : strip).toAlignedRect(), colour);
    }
}

} // namespace kinemark
