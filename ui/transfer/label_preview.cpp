#include "ui/transfer/label_preview.h"

#include "render/colours.h"
#include "ui/style/theme.h"
#include "ui/style/widgets.h"

#include <QPainter>
#include <QSlider>

namespace kinemark {
namespace {

constexpr int stripHeight = 6;

} // namespace

LabelPreview::LabelPreview()
    : m_picture(new LabelPicture), m_slider(new QSlider(Qt::Horizontal)), m_caption(makeClippedLabel("muted"))
{
    m_slider->setAccessibleName(Tr::tr("Frame of the preview"));
    auto* column = makeLayout<QVBoxLayout>(this, {}, 4);
    column->addWidget(m_picture, 1);
    column->addSpacing(stripHeight + 2);
    column->addWidget(m_slider);
    column->addWidget(m_caption);
    connect(m_slider, &QSlider::valueChanged, this, &LabelPreview::showFrame);
}

void LabelPreview::setScene(LabelPicture::Scene scene)
{
    const Annotations& labels = scene.labels;
    const bool isSameClip = scene.clip.name == m_picture->scene().clip.name;
    const FrameRange span = labels.span();
    m_marks.clear();
    std::vector<FrameRange> detected;
    for (const Detection& detection : labels.detections) {
        if (detected.empty() || detected.back().end <= detection.key.frame) {
            appendRun(detected, FrameRange::only(detection.key.frame));
        }
    }
    for (const Track& track : labels.tracks) {
        std::ranges::copy(track.runs(), std::back_inserter(detected));
    }
    for (const FrameRange frames : detected) {
        m_marks.emplace_back(frames, theme().muted);
    }
    for (const Action& action : labels.actions) {
        m_marks.emplace_back(action.frames, colourOf(scene.schema, action.actionClass));
    }
    const QSignalBlocker quiet(m_slider);
    m_slider->setRange(0, std::max({1, scene.clip.frameCount, span.end.index}) - 1);
    m_slider->setValue(isSameClip ? m_slider->value() : span.first.index);
    m_picture->setScene(std::move(scene));
    showFrame();
    update();
}

void LabelPreview::goTo(Frame frame)
{
    m_slider->setValue(frame.index);
}

void LabelPreview::showFrame()
{
    const LabelPicture::Scene& scene = m_picture->scene();
    const Frame frame{m_slider->value()};
    QStringList parts{filled(Tr::tr("Frame %1 of 0–%2"), frame, m_slider->maximum())};
    if (const Image* image = findRow(scene.labels.images, frame); image != nullptr && !image->name.isEmpty()) {
        parts.append(image->name);
    }
    for (const Action& action : scene.labels.actions) {
        if (!action.actor && action.frames.contains(frame)) {
            parts.append(scene.schema.nameOf(action.actionClass));
        }
    }
    m_caption->setText(scene.clip.id != ClipId() ? parts.join("  ·  ") : QString());
    m_picture->setFrame(frame);
}

void LabelPreview::paintEvent(QPaintEvent* /*event*/)
{
    constexpr int handleRadius = 7;
    QPainter painter(this);
    const double scale = (m_slider->width() - 2.0 * handleRadius) / (m_slider->maximum() + 1);
    for (const auto& [frames, colour] : m_marks) {
        painter.fillRect(QRectF(m_slider->x() + handleRadius + frames.first.index * scale, m_slider->y() - stripHeight,
                                std::max(1.0, frames.length() * scale), stripHeight),
                         colour);
    }
}

} // namespace kinemark
