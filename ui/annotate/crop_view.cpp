#include "ui/annotate/crop_view.h"
#include "render/colours.h"
#include "ui/style/text_line.h"
#include "ui/style/theme.h"

namespace kinemark {

CropView::CropView(const std::shared_ptr<const Video>& video)
    : m_geometry(video->facts().geometry), m_overlay(font()), m_server(video, [this](const Crop&) {
          QMetaObject::invokeMethod(this, qOverload<>(&QWidget::update), Qt::QueuedConnection);
      })
{
    setFixedHeight(230);
}

void CropView::showPerson(const Track& track, Frame frame)
{
    const auto box = track.nearestBox(frame);
    showFigures(frame, box.value_or(Box()).rect(), {{.box = box, .colour = colourOf(track.header.number)}},
                filled(Tr::tr("Person %1, frame %2"), track.header.number, frame));
}

void CropView::showFigures(Frame frame, const QRectF& subject, std::vector<Figure> figures, const QString& caption)
{
    m_crop.frame = frame;
    m_subject = subject.isNull() ? QRectF({}, m_geometry.size()) : subject;
    m_figures = std::move(figures);
    // The schema that they point into can change while they are on show.
    m_skeletons.clear();
    for (Figure& figure : m_figures) {
        figure.skeleton = figure.skeleton != nullptr ? &m_skeletons.emplace_back(*figure.skeleton) : nullptr;
    }
    m_caption = caption;
    order();
}

void CropView::resizeEvent(QResizeEvent* /*event*/)
{
    order();
}

void CropView::order()
{
    if (!m_subject.isNull() && !stage().isEmpty()) {
        m_crop = Crop::around(m_crop.frame, m_subject, stage().size() * devicePixelRatio(), m_geometry.pixelAspect());
        m_server.want({m_crop});
    }
    update();
}

void CropView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(stage(), darkTheme().stage);
    painter.setPen(theme().text);
    paintLine(painter, QRectF(0, stage().height(), width(), 24), m_caption, Qt::AlignHCenter);
    const QImage image = picture().image;
    if (image.isNull()) {
        painter.setPen(darkTheme().muted);
        painter.drawText(stage(), Qt::AlignCenter, Tr::tr("No picture yet"));
        return;
    }
    painter.setClipRect(stage());
    painter.drawImage(stage(), image);
    m_overlay.paint(painter, m_crop.toView(stage()), m_figures);
}

} // namespace kinemark
