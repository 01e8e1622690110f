#include "ui/views/pane.h"
#include "ui/style/text_line.h"
#include "ui/style/theme.h"
#include "ui/workspace/view_set.h"
#include "ui/workspace/workspace.h"
#include <QMouseEvent>
#include <QPainter>

namespace kinemark {

QString titleOf(const Clip& clip, std::optional<StreamKind> stream)
{
    return stream ? filled("%1 %2", clip.name, titleOf(*stream)) : clip.name;
}

Pane::Pane(Workspace& workspace, const ViewSet& views, PaneKey key) : m_workspace(workspace), m_views(views), m_key(key)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    m_click.setSingleShot(true);
    m_click.setInterval(220);
    connect(&m_click, &QTimer::timeout, this, &Pane::clicked);
    const auto takeClip = [this] {
        if (const TimedView* view = m_views.find(m_key.clip)) {
            m_clip = view->clip;
            setAccessibleName(titleOf(m_clip, m_key.stream));
        }
    };
    takeClip();
    connect(&views, &ViewSet::clipsChanged, this, takeClip);
    connect(&views, &ViewSet::changed, this, qOverload<>(&QWidget::update));
    connect(&workspace, &Workspace::labelsChanged, this, qOverload<>(&QWidget::update));
}

Frame Pane::clipFrame() const
{
    const TimedView* view = m_views.find(m_key.clip);
    return view != nullptr ? m_views.frameOf(*view, m_workspace.player().playhead()) : Frame();
}

Frame Pane::wantedFrame() const
{
    const Stream* stream = m_key.stream ? m_clip.view.find(*m_key.stream) : nullptr;
    const Frame frame = clipFrame();
    return stream != nullptr && frame >= Frame{0} ? stream->frameFor(frame) : frame;
}

QString Pane::absenceIn(FrameRange frames) const
{
    const Frame frame = wantedFrame();
    if (frame < frames.first) {
        return counted(frames.first - frame, Tr::tr("Starts in %1 frame"), Tr::tr("Starts in %1 frames"));
    }
    if (frame < frames.end) {
        return {};
    }
    return m_key.stream && m_clip.frames().contains(clipFrame())
               ? filled(Tr::tr("The %1 stream is shorter than its clip: it ends on frame %2"), titleOf(*m_key.stream),
                        frames.last())
               : filled(Tr::tr("Ended on frame %1"), frames.last());
}

QString Pane::status() const
{
    const auto frame = shownFrame();
    if (!frame) {
        return {};
    }
    QStringList parts;
    const TimedView* view = m_views.find(m_key.clip);
    // A stream repeats its view's action only if there is no colour pane to say it.
    if (view != nullptr && (!m_key.stream || !m_clip.hasVideo())) {
        const Frame own = m_key.stream ? clipFrame() : *frame;
        for (const Action& action : m_views.labelsOf(m_key.clip).actions) {
            if (!action.actor && action.frames.contains(own) && parts.size() < 2) {
                parts.append(m_workspace.schema().nameOf(action.actionClass));
            }
        }
    }
    const bool isMarked = m_views.mark() && m_views.mark()->clip == m_key.clip && m_views.mark()->frame == clipFrame();
    parts.append(isMarked ? filled(Tr::tr("marked %1"), *frame) : toText(*frame));
    return parts.join("  ·  ");
}

void Pane::paintMessage(QPainter& painter, const QString& text, bool isProblem) const
{
    painter.fillRect(content(), theme().stage);
    painter.setPen(isProblem ? theme().bad : theme().muted);
    painter.drawText(content().adjusted(12, 4, -12, -4), Qt::AlignCenter | Qt::TextWordWrap, text);
}

void Pane::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    if (event->rect().intersects(content())) {
        painter.save();
        painter.setClipRect(content());
        paintContent(painter);
        painter.restore();
    }
    const bool isOpen =
        m_views.open() != nullptr && m_views.open()->clip.id == m_key.clip && m_views.views().size() > 1;
    const QRect heading(0, 0, width(), headingHeight);
    painter.fillRect(heading, isOpen ? theme().selection : theme().panel);
    painter.fillRect(QRect(0, 0, isOpen ? 3 : 0, headingHeight), theme().accent);
    QFont font = painter.font();
    font.setPixelSize(12);
    font.setBold(isOpen);
    painter.setFont(font);
    painter.setPen(isOpen ? theme().text : theme().muted);
    const QRectF line = heading.adjusted(9, 0, -8, 0);
    const double used =
        paintLine(painter, line.adjusted(0, 0, -44, 0), titleOf(m_clip, m_key.stream), Qt::AlignLeft, Qt::ElideMiddle);
    font.setBold(false);
    painter.setFont(font);
    paintLine(painter, line.adjusted(used + 10, 0, 0, 0), status(), Qt::AlignRight, Qt::ElideLeft);
}

void Pane::mousePressEvent(QMouseEvent* event)
{
    m_pressedAt = event->button() == Qt::LeftButton ? std::optional(event->pos()) : std::nullopt;
}

void Pane::mouseReleaseEvent(QMouseEvent* event)
{
    if (const auto from = std::exchange(m_pressedAt, std::nullopt);
        from && (event->pos() - *from).manhattanLength() <= 4) {
        m_click.start();
    }
}

void Pane::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton) {
        m_click.stop();
        emit doubleClicked();
    }
}

} // namespace kinemark
