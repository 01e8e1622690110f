#include "ui/views/viewer_streams.h"
#include "project/streams.h"
#include "ui/viewer/viewer.h"
#include "ui/views/body_overlay.h"
#include "ui/views/stream_style.h"
#include "ui/workspace/view_set.h"
#include "ui/workspace/workspace.h"
#include <QMouseEvent>

namespace kinemark {

ViewerStreams::ViewerStreams(Workspace& workspace, const ViewSet& views, const StreamStyle& style, Viewer& viewer)
{
    const auto takeShading = [&workspace, &viewer] {
        const Clip* clip = workspace.clip();
        viewer.picturePainter().setKind(clip != nullptr && clip->hasVideo() ? streamKindAt(clip->videoPath)
                                                                            : std::nullopt);
        viewer.update();
    };
    connect(&workspace, &Workspace::clipChanged, this, takeShading);
    connect(&style, &StreamStyle::shadingChanged, this, takeShading);
    connect(&style, &StreamStyle::changed, &viewer, qOverload<>(&QWidget::update));
    connect(&views, &ViewSet::changed, &viewer, qOverload<>(&QWidget::update));
    viewer.installEventFilter(this);
    viewer.addOverlay([&, this](QPainter& painter, const QTransform& toView) {
        const auto& shown = workspace.player().shown();
        if (!shown || workspace.clip() == nullptr) {
            return;
        }
        const MeasurementPainter* values =
            shown->picture.holdsMeasurements() ? viewer.picturePainter().measurements() : nullptr;
        paintBodyOverlay(painter, toView, shown->picture.geometry().size(), views, style, *workspace.clip(),
                         values != nullptr ? std::optional(StreamKind::Depth) : std::nullopt, shown->frame);
        if (values != nullptr) {
            values->paintScale(painter, viewer.rect());
            if (const QString text = m_pointer ? values->readingAt(toView.inverted().map(*m_pointer)) : QString();
                !text.isEmpty()) {
                paintTag(painter, {14, viewer.height() - 38.0}, text);
            }
        }
    });
}

bool ViewerStreams::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::MouseMove) {
        m_pointer = static_cast<QMouseEvent*>(event)->position();
    } else if (event->type() == QEvent::Leave) {
        m_pointer.reset();
    }
    return false;
}

} // namespace kinemark
