#include "project/rendering.h"
#include "project/output_file.h"
#include "render/overlay_painter.h"
#include "store/unfinished_file.h"
#include "video/converter.h"
#include "video/video_writer.h"
#include <QBuffer>
#include <QFileInfo>
#include <QPainter>

namespace kinemark {
namespace {

constexpr QByteArrayView renderingMark = "Rendered by Kinemark";

/// Any other video may be somebody's source.
Result<> checkMayReplaceVideo(const QString& path, const Video& source)
{
    constexpr qint64 tail = 4096;
    QFile file(path);
    const bool isRendering = file.open(QIODevice::ReadOnly) && file.seek(std::max<qint64>(0, file.size() - tail)) &&
                             file.readAll().contains(renderingMark) &&
                             QFileInfo(path) != QFileInfo(source.facts().path);
    return isRendering ? Result<>() : checkReplaceable(path);
}

class FramePainter {
public:
    FramePainter(const Video& video, const ClipScene& scene, bool needsEvenSides)
        : m_scene(scene), m_reader(video.reader()), m_overlay(overlayFont())
    {
        const Geometry& geometry = video.facts().geometry;
        m_size = {qRound(geometry.size().width() * geometry.pixelAspect()), geometry.size().height()};
        m_canvas =
            needsEvenSides ? QSize(m_size.width() + m_size.width() % 2, m_size.height() + m_size.height() % 2) : m_size;
    }

    QSize size() const { return m_canvas; }

    Result<QImage> draw(Frame frame)
    {
        ASSIGN_OR_RETURN(const Picture picture, m_reader->picture(frame));
        QImage image = m_converter.image(picture, m_size).copy({{}, m_canvas});
        const QSizeF own = picture.geometry().size();
        const QTransform toView = QTransform::fromScale(m_size.width() / own.width(), m_size.height() / own.height());
        QPainter painter(&image);
        for (const IgnoreRegion& region : m_scene.labels.regions) {
            if (region.frames.contains(frame)) {
                paintRegion(painter, toView.map(QPolygonF(region.corners)), Emphasis::Normal);
            }
        }
        std::vector<Figure> figures = sceneAt(m_scene.labels, m_scene.layers, m_scene.colouring, m_scene.schema, frame);
        m_overlay.paint(painter, toView, figures);
        paintKey(painter, frame);
        return image;
    }

private:
    /// Which layer has which colour, and the intervals, which have no place on the picture.
    void paintKey(QPainter& painter, Frame frame)
    {
        std::vector<Figure> lines;
        const auto addLine = [&](const QString& name, const ShownLayer& layer, const QColor& colour) {
            QStringList doing;
            for (const Action& action : layer.predicted.actions) {
                doing += !action.actor && action.frames.contains(frame) && layer.shows(action.confidence)
                             ? QStringList{m_scene.schema.nameOf(action.actionClass)}
                             : QStringList();
            }
            if (!doing.isEmpty() || !m_scene.layers.empty()) {
                const double top = 4 + 18 * static_cast<double>(lines.size());
                lines.push_back({.pose = Pose{{{5, top - 1, Visibility::Visible}, {6, top, Visibility::Visible}}},
                                 .skeleton = &m_none,
                                 .caption = doing.isEmpty() ? name : filled("%1: %2", name, listed(doing, 3)),
                                 .colour = colour,
                                 .isOutline = true});
            }
        };
        addLine(Tr::tr("labels"), {.predicted = m_scene.labels}, Qt::white);
        for (const ShownLayer& layer : m_scene.layers) {
            addLine(layer.name, layer, colourOnPicture(m_scene.colouring == Colouring::Layer ? layer.ink : Ink::Grey));
        }
        m_overlay.paint(painter, {}, lines);
    }

    const ClipScene& m_scene;
    std::unique_ptr<FrameReader> m_reader;
    Converter m_converter;
    OverlayPainter m_overlay;
    Skeleton m_none;
    QSize m_size;
    QSize m_canvas;
};

Result<> renderVideo(const Video& video, const ClipScene& scene, FrameRange frames, const QString& path,
                     const Progress& progress)
{
    RETURN_IF_FAILED(checkMayReplaceVideo(path, video));
    FramePainter painter(video, scene, true);
    std::stop_source stop;
    const std::stop_callback passOn(progress.stop, [&stop] { stop.request_stop(); });
    Result<QImage> drawn;
    const auto draw = [&](Frame place) {
        if (drawn = painter.draw(frames.first + place.index); !drawn) {
            stop.request_stop();
        }
        return drawn.value_or(QImage(painter.size(), QImage::Format_RGB32));
    };
    const UnfinishedFile unfinished(path);
    const double rate = video.facts().framesPerSecond;
    const Result<> written = writeVideo(
        unfinished.path(), {painter.size(), rate > 0 ? rate : 25, frames.length(), renderingMark.toByteArray()}, draw,
        {stop.get_token(), progress.listener});
    RETURN_IF_FAILED(drawn);
    RETURN_IF_FAILED(
        written.transform_error([&](Error error) { return Error{error.message.replace(unfinished.path(), path)}; }));
    return moveIntoPlace(unfinished.path(), path);
}

} // namespace

QFont overlayFont()
{
    QFont font;
    font.setFamilies({"Inter", "DejaVu Sans"});
    return font;
}

QByteArray encoded(const QImage& image, const char* format)
{
    constexpr int quality = 85;
    QBuffer buffer;
    image.save(&buffer, format, quality);
    return buffer.data();
}

Result<int> renderFrames(Video& video, const ClipScene& scene, FrameRange frames, const QString& path,
                         const Progress& progress)
{
    RETURN_IF_FAILED(video.verifyThrough(frames.last(), progress));
    const bool isAll = frames == FrameRange::everything();
    if (progress.isCancelled() || (!isAll && frames.end > video.verifiedFrames().end)) {
        return progress.isCancelled() ? fail(Tr::tr("Cancelled."))
                                      : fail(Tr::tr("The video has %1, and not frame %2."),
                                             framesText(video.verifiedFrames()), frames.last());
    }
    frames = frames.intersected(video.verifiedFrames());
    const QByteArray suffix = QFileInfo(path).suffix().toLower().toUtf8();
    if (suffix == "mp4") {
        return renderVideo(video, scene, frames, path, progress).transform([&] { return frames.length(); });
    }
    FramePainter painter(video, scene, false);
    if (suffix == "png" || suffix == "jpg") {
        if (frames.length() > 1) {
            return fail(Tr::tr("\"%1\" is one picture. For several frames, give a folder or a name that ends in .mp4."),
                        path);
        }
        ASSIGN_OR_RETURN(const QImage image, painter.draw(frames.first));
        return writeOutput(path, encoded(image, suffix.constData())).transform([] { return 1; });
    }
    if (QFileInfo(path) == QFileInfo(video.facts().path) ||
        QList<QByteArray>{"avi", "mov", "mkv", "webm", "gif"}.contains(suffix)) {
        return fail(Tr::tr("\"%1\" cannot take the rendering. Give a name that ends in .mp4, or a folder other than "
                           "the clip's own."),
                    path);
    }
    OutputFolder folder(path);
    for (Frame frame = frames.first; frame < frames.end; ++frame) {
        ASSIGN_OR_RETURN(const QImage image, progress.isCancelled() ? fail(Tr::tr("Cancelled.")) : painter.draw(frame));
        RETURN_IF_FAILED(
            folder.add(QString("rendered-%1.png").arg(frame.index, 6, 10, QChar(u'0')), encoded(image, "png")));
        progress.report(static_cast<double>(frame - frames.first) / frames.length());
    }
    return folder.commit().transform([&] { return frames.length(); });
}

} // namespace kinemark
