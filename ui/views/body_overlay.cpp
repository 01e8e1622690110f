#include "ui/views/body_overlay.h"
#include "render/body_painter.h"
#include "ui/views/stream_style.h"
#include "ui/workspace/view_set.h"

namespace kinemark {

void paintBodyOverlay(QPainter& painter, const QTransform& toView, QSize picture, const ViewSet& views,
                      const StreamStyle& style, const Clip& clip, std::optional<StreamKind> stream, Frame frame)
{
    const Result<LoadedBodies>* bodies = style.showsBodies ? views.bodiesOf(clip) : nullptr;
    if (bodies == nullptr || !*bodies || frame < Frame{0} || frame.index >= std::ssize((*bodies)->frames)) {
        return;
    }
    const bool isTried = style.triedProjection && views.open() != nullptr && views.open()->clip.id == clip.id;
    const Projection& projection = isTried ? *style.triedProjection : clip.view.projection;
    const auto project = [&](SpacePoint point) {
        const auto place = projected(point, stream ? projection.depth : projection.colour, picture);
        return place ? std::optional(toView.map(*place)) : std::nullopt;
    };
    paintBodies(painter, (*bodies)->frames[frame.index], project,
                std::clamp(toView.m22() * picture.height() / 220, 1.0, 2.5));
}

} // namespace kinemark
