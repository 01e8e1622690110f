#include "ui/views/picture_pane.h"

#include "project/streams.h"
#include "ui/style/theme.h"
#include "ui/viewer/tool.h"
#include "ui/views/body_overlay.h"
#include "ui/views/stream_style.h"
#include "ui/workspace/background.h"
#include "ui/workspace/preferences.h"
#include "ui/workspace/view_set.h"
#include "ui/workspace/workspace.h"
#include <QMouseEvent>

namespace kinemark {

PicturePane::PicturePane(Workspace& workspace, const ViewSet& views, const StreamStyle& style, PaneKey key,
                         QString path)
    : Pane(workspace, views, key), m_style(style), m_path(std::move(path)), m_overlay(font())
{
    const auto takeShading = [this] {
        m_picture.setKind(this->key().stream ? this->key().stream : streamKindAt(m_path));
        update();
    };
    takeShading();
    connect(&style, &StreamStyle::shadingChanged, this, takeShading);
    connect(&style, &StreamStyle::changed, this, qOverload<>(&QWidget::update));
    if (const auto known = key.stream ? nullptr : workspace.player().videoInUse(m_path)) {
        take(known);
    } else {
        inBackground(
            this, [place = m_path, cache = preferences::diskCache()] { return Video::open(place, cache); },
            [this](const Result<std::shared_ptr<Video>>& video) {
                take(video);
                emit opened();
            });
    }
}

void PicturePane::take(const Result<std::shared_ptr<Video>>& video)
{
    if (!video) {
        m_problem = video.error().message;
    } else if (!key().stream && (*video)->facts().fingerprint != clip().fingerprint) {
        m_problem =
            filled(Tr::tr("\"%1\" is not the video that this view was labelled on. Click to relink it."), m_path);
    } else if (!m_feed) {
        m_feed = workspace().player().feedFor(*video);
    }
    update();
}

bool PicturePane::isLeading() const
{
    return !key().stream && workspace().clip() != nullptr && workspace().clip()->id == key().clip;
}

void PicturePane::follow()
{
    Player& player = workspace().player();
    if (isLeading() && player.video() && (!m_feed || m_feed->video() != player.video())) {
        m_feed = player.feedFor(player.video());
        m_problem.clear();
    }
    if (!m_feed) {
        return;
    }
    const std::shared_ptr<Video> video = m_feed->video();
    const bool hasMoved = std::exchange(m_wanted, wantedFrame()) != wantedFrame();
    if (isLeading()) {
        update(QRect(0, 0, width(), content().top()));
        return;
    }
    if (const auto error = m_feed->server().takeError()) {
        workspace().tell(error->message, Tone::Problem);
    }
    if (!isVisible()) {
        m_feed->server().aim(std::nullopt);
        return;
    }
    Outlook outlook = player.outlook();
    outlook = {video->frames().clamped(m_wanted), outlook.direction, outlook.isPlaying, {}, {}, outlook.isKeyHeld};
    // While playing, a preview is as sharp as a small pane can show.
    constexpr double widestForPreviews = 800;
    m_feed->aim(outlook, player.isScrubbing() || player.playsPreviews() ||
                             (outlook.isPlaying && player.speed() != Player::steadyPace &&
                              width() * devicePixelRatio() <= widestForPreviews));
    if (m_feed->show(outlook.frame) || hasMoved) {
        update();
    }
}

std::optional<Frame> PicturePane::shownFrame() const
{
    const bool isShown = m_feed && (isLeading() || m_feed->video()->frames().contains(m_wanted));
    return isShown ? std::optional(m_feed->shown().frame) : std::nullopt;
}

bool PicturePane::isReady() const
{
    const auto frame = shownFrame();
    // Pictures from beyond the verified frames are guesses, and no reason to wait.
    return isLeading() || !isVisible() || !frame || *frame == m_wanted ||
           m_wanted >= m_feed->video()->verifiedFrames().end;
}

QTransform PicturePane::toView() const
{
    return m_transform.toView() * QTransform::fromTranslate(0, content().top());
}

QString PicturePane::reading() const
{
    if (!m_pointer || !shownFrame() || m_picture.measurements() == nullptr) {
        return {};
    }
    return m_feed->shown().picture.holdsMeasurements()
               ? m_picture.measurements()->readingAt(toView().inverted().map(*m_pointer))
               : Tr::tr("An 8-bit picture holds no measurements");
}

void PicturePane::paintContent(QPainter& painter)
{
    const QString absence = m_feed ? absenceIn(m_feed->video()->frames()) : Tr::tr("Opening…");
    if (!m_problem.isEmpty() || !absence.isEmpty() || isLeading()) {
        paintMessage(painter, m_problem.isEmpty() ? absence : m_problem, !m_problem.isEmpty());
        return;
    }
    const ShownFrame& shown = m_feed->shown();
    const Geometry& geometry = shown.picture.geometry();
    m_transform.setSizes(content().size(), geometry.size(), geometry.pixelAspect());
    const QRectF target = m_transform.pictureInView().translated(0, content().top());
    paintStageAround(painter, content(), target);
    m_picture.paint(painter, shown.picture, target);
    if (m_style.showsLabels && (shown.exactness == Exactness::Exact || shown.exactness == Exactness::Preview)) {
        const Stream* stream = key().stream ? clip().view.find(*key().stream) : nullptr;
        if (stream == nullptr) {
            m_overlay.paint(painter, toView(),
                            figuresAt(views().labelsOf(key().clip), workspace().schema(), shown.frame));
        }
        paintBodyOverlay(painter, toView(), geometry.size(), views(), m_style, clip(), key().stream,
                         stream != nullptr ? Frame{qRound(shown.frame.index / stream->pace)} : shown.frame);
    }
    paintNotes(painter);
}

void PicturePane::paintNotes(QPainter& painter)
{
    const ShownFrame& shown = m_feed->shown();
    const QPointF corner = content().topLeft() + QPointF(6, 6);
    const bool isPlaying = workspace().player().isPlaying();
    if (shown.exactness == Exactness::Unverified) {
        paintTag(painter, corner, Tr::tr("Preview: not verified yet"), darkTheme().warning);
    } else if (shown.exactness == Exactness::Missing) {
        paintTag(painter, corner, Tr::tr("This frame cannot be read"), darkTheme().bad);
    } else if (shown.frame != m_wanted && (!isPlaying || std::abs(shown.frame - m_wanted) > 2)) {
        painter.fillRect(content(), withAlpha(darkTheme().stage, 120));
        paintTag(painter, corner, filled(Tr::tr("Going to frame %1…"), m_wanted), darkTheme().warning);
    } else if (shown.exactness == Exactness::Preview && !isPlaying) {
        paintTag(painter, corner, Tr::tr("Preview"), darkTheme().muted);
    } else if (const QString text = reading(); !text.isEmpty()) {
        paintTag(painter, corner, text);
    }
    // In a small pane the scale would hide much of the picture.
    if (m_picture.measurements() != nullptr && (m_pointer || content().height() > 220)) {
        m_picture.measurements()->paintScale(painter, content());
    }
}

void PicturePane::mouseMoveEvent(QMouseEvent* event)
{
    if (m_pointer && event->buttons() != Qt::NoButton) {
        m_transform.panBy(event->position() - *m_pointer);
    }
    m_pointer = event->position();
    if (m_picture.measurements() != nullptr || event->buttons() != Qt::NoButton) {
        update();
    }
}

void PicturePane::wheelEvent(QWheelEvent* event)
{
    m_transform.zoomBy(std::max(std::pow(1.2, event->angleDelta().y() / 120.0), 1 / m_transform.zoom()),
                       event->position() - content().topLeft());
    update();
}

void PicturePane::leaveEvent(QEvent* /*event*/)
{
    m_pointer.reset();
    update();
}

} // namespace kinemark
