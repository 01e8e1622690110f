#include "ui/annotate/crop_view.h"

#include "render/colours.h"
#include "ui/style/theme.h"
#include "video/converter.h"

#include <QPainter>
#include <QtConcurrentRun>

namespace kinemark {

CropView::CropView(std::shared_ptr<const Video> video) : m_video(std::move(video)), m_overlay(font())
{
    setFixedHeight(230);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, [this] {
        m_picture = m_watcher.result();
        m_decoded = std::exchange(m_decoding, std::nullopt);
        decode();
        update();
    });
}

void CropView::showPerson(const Track& track, Frame frame)
{
    m_figure = {.box = track.nearestBox(frame), .colour = colourOf(track.header.number)};
    m_caption = filled(Tr::tr("Person %1, frame %2"), track.header.number, frame);
    m_wanted = frame;
    decode();
    update();
}

void CropView::decode()
{
    if (!m_decoding && !isCurrent()) {
        m_decoding = m_wanted;
        m_watcher.setFuture(QtConcurrent::run([video = m_video, frame = m_wanted] {
            const auto picture = video->verifiedFrames().contains(frame) ? video->reader()->picture(frame) : fail({});
            return picture ? Converter().image(*picture).copy() : QImage();
        }));
    }
}

void CropView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QRect stage = rect().adjusted(0, 0, 0, -24);
    painter.fillRect(stage, darkTheme().stage);
    painter.setPen(theme().text);
    painter.drawText(rect(), Qt::AlignHCenter | Qt::AlignBottom, m_caption);
    if (!isCurrent() || m_picture.isNull()) {
        painter.setPen(darkTheme().muted);
        painter.drawText(stage, Qt::AlignCenter,
                         isCurrent() ? Tr::tr("This frame cannot be shown yet") : Tr::tr("Decoding…"));
        return;
    }
    const QRectF box = m_figure.box ? m_figure.box->rect() : QRectF(m_picture.rect());
    const double aspect = m_video->facts().geometry.pixelAspect();
    const double scale =
        std::min(stage.width() / std::max(8.0, box.width() * aspect), stage.height() / std::max(8.0, box.height())) /
        1.3;
    const QTransform toView = QTransform::fromTranslate(stage.width() / 2.0, stage.height() / 2.0)
                                  .scale(scale * aspect, scale)
                                  .translate(-box.center().x(), -box.center().y());
    painter.setClipRect(stage);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(toView.mapRect(QRectF(m_picture.rect())), m_picture);
    m_overlay.paint(painter, toView, {&m_figure, 1});
}

} // namespace kinemark
