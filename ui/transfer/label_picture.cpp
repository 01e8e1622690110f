#include "ui/transfer/label_picture.h"

#include "ui/style/theme.h"
#include "ui/workspace/preferences.h"
#include "video/converter.h"

#include <QPainter>
#include <QtConcurrentRun>

namespace kinemark {
namespace {

QSizeF reachOf(const Annotations& labels)
{
    QSizeF reach(64, 36);
    const auto addBox = [&](const Box& box) { reach = reach.expandedTo({box.x + box.width, box.y + box.height}); };
    const auto addPose = [&](const Pose& pose) {
        std::ranges::for_each(pose.joints, [&](const Keypoint& joint) { addBox({joint.x, joint.y}); });
    };
    for (const Track& track : labels.tracks) {
        for (const Key<Box>& key : track.boxes.keys()) {
            addBox(key.shape);
        }
        for (const Key<Pose>& key : track.poses.keys()) {
            addPose(key.shape);
        }
    }
    for (const Detection& detection : labels.detections) {
        addBox(detection.key.shape);
        addPose(detection.pose);
    }
    return reach * 1.03;
}

} // namespace

LabelPicture::LabelPicture() : m_overlay(font())
{
    setMinimumSize(320, 180);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, [this] {
        m_isDecoding = false;
        if (const Decoded decoded = m_watcher.result(); !std::exchange(m_stop, {}).stop_requested()) {
            std::tie(m_shown, m_picture, m_ownVideo) = std::tie(decoded.frame, decoded.picture, decoded.video);
        }
        decode();
        update();
    });
}

LabelPicture::~LabelPicture()
{
    m_stop.request_stop();
}

void LabelPicture::setScene(Scene scene)
{
    if (scene.clip.videoPath != m_scene.clip.videoPath) {
        if (m_isDecoding) {
            m_stop.request_stop();
        }
        m_shown.reset();
        m_picture = {};
        m_ownVideo.reset();
    }
    m_scene = std::move(scene);
    m_reach = m_scene.clip.size.isEmpty() ? reachOf(m_scene.labels) : QSizeF();
    update();
}

void LabelPicture::setFrame(Frame frame)
{
    m_wanted = frame;
    decode();
    update();
}

void LabelPicture::setCloseUp(const QRectF& area)
{
    m_closeUp = area;
    update();
}

void LabelPicture::decode()
{
    if (isCurrent() || std::exchange(m_isDecoding, true)) {
        return;
    }
    m_watcher.setFuture(QtConcurrent::run([clip = m_scene.clip, shared = m_scene.video, own = m_ownVideo,
                                           frame = m_wanted, cache = preferences::diskCache(),
                                           stop = m_stop.get_token()]() mutable {
        // The open video is being verified by its player, and only one may do that.
        if (shared == nullptr || !shared->verifiedFrames().contains(frame)) {
            own = own != nullptr ? own : Video::open(clip.videoPath, cache).value_or(nullptr);
            shared = own != nullptr && own->facts().fingerprint == clip.fingerprint && own->verifyThrough(frame, {stop})
                         ? own
                         : nullptr;
        }
        const auto picture =
            shared != nullptr && shared->verifiedFrames().contains(frame) ? shared->reader()->picture(frame) : fail({});
        return Decoded{frame, picture ? Converter().image(*picture).copy() : QImage(), own};
    }));
}

QSizeF LabelPicture::extent() const
{
    const Image* image = findRow(m_scene.labels.images, frameOnShow());
    if (!m_picture.isNull() || !m_scene.clip.size.isEmpty()) {
        return m_picture.isNull() ? m_scene.clip.size : m_picture.size();
    }
    return image != nullptr && !image->size.isEmpty() ? QSizeF(image->size) : m_reach;
}

QTransform LabelPicture::toView() const
{
    const QSizeF whole = extent();
    const QSizeF shown = (whole == QSizeF(1, 1) ? QSizeF(16, 9) : whole).scaled(size(), Qt::KeepAspectRatio);
    const QTransform fitted = QTransform::fromScale(shown.width() / whole.width(), shown.height() / whole.height());
    const QRectF wanted = fitted.mapRect(m_closeUp);
    const double zoom =
        wanted.isEmpty() ? 1 : std::clamp(std::min(width() / wanted.width(), height() / wanted.height()), 1.0, 16.0);
    // The picture leaves no margin that it could fill.
    const auto offset = [zoom](double room, double length, double centre) {
        const double spare = room - length * zoom;
        return spare >= 0 ? spare / 2 : std::clamp(room / 2 - centre * zoom, spare, 0.0);
    };
    return fitted * QTransform(zoom, 0, 0, zoom, offset(width(), shown.width(), wanted.center().x()),
                               offset(height(), shown.height(), wanted.center().y()));
}

void LabelPicture::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), darkTheme().stage);
    if (m_scene.clip.id == ClipId()) {
        return;
    }
    const QTransform transform = toView();
    const QRectF area = transform.mapRect(QRectF({}, extent()));
    painter.fillRect(area, darkTheme().panel);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(area, m_picture);
    if (m_picture.isNull()) {
        const QString missing = m_shown ? Tr::tr("This frame cannot be shown") : Tr::tr("Decoding…");
        painter.setPen(darkTheme().faint);
        painter.drawText(area, Qt::AlignCenter, m_scene.clip.hasVideo() ? missing : Tr::tr("No video"));
    }
    const Frame frame = frameOnShow();
    for (const IgnoreRegion& region : std::as_const(m_scene.labels.regions)) {
        if (region.frames.contains(frame)) {
            paintRegion(painter, transform.map(QPolygonF(region.corners)), Emphasis::Normal);
        }
    }
    std::vector<Figure> figures = figuresAt(m_scene.dimmed, m_scene.schema, frame);
    std::ranges::for_each(figures, [](Figure& figure) { figure.emphasis = Emphasis::Dimmed; });
    std::ranges::move(figuresAt(m_scene.labels, m_scene.schema, frame), std::back_inserter(figures));
    if (m_dresser) {
        m_dresser(frame, figures);
    }
    m_overlay.paint(painter, transform, figures);
}

} // namespace kinemark
