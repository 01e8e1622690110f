#include "ui/annotate/region_tool.h"

#include "edit/region_edits.h"
#include "render/overlay_painter.h"
#include "ui/workspace/key_map.h"
#include "ui/workspace/workspace.h"

namespace kinemark {
namespace {

bool isAt(QPointF corner, const Pointer& pointer)
{
    return QLineF(pointer.toView.map(corner), pointer.inView()).length() < 8;
}

} // namespace

bool RegionTool::press(const Pointer& pointer)
{
    if (pointer.button != Qt::LeftButton) {
        return false;
    }
    m_pointer = pointer.position;
    m_isFirstPress = m_corners.isEmpty();
    if (m_corners.size() >= 3 && (isAt(m_corners.first(), pointer) || isAt(m_corners.last(), pointer))) {
        finish();
    } else if (m_workspace.checkEditable()) {
        m_corners.append(pointer.position);
    }
    return true;
}

void RegionTool::release(const Pointer& pointer)
{
    if (std::exchange(m_isFirstPress, false) && isDrawing() && !isAt(m_corners.first(), pointer)) {
        m_corners = QPolygonF(QRectF(m_corners.first(), pointer.position).normalized()).first(4);
        finish();
    }
}

void RegionTool::finish()
{
    const IgnoreRegion region{RegionId::random(), m_workspace.markedRange().value_or(m_workspace.frames()),
                              std::exchange(m_corners, {})};
    if (region.corners.size() >= 3) {
        cancel();
        if (m_workspace.submit(putRegion(m_workspace.labels(), region))) {
            m_workspace.setMarks({});
            m_workspace.select({.region = region.id});
        }
    }
}

bool RegionTool::cancel()
{
    m_corners.clear();
    m_workspace.setTool(ToolKind::Select);
    return true;
}

QString RegionTool::hint() const
{
    return filled(withKeys(Tr::tr("Ignore region on %1:  drag a rectangle, or click its corners and press "
                                  "{MakeInterval}  ·  {BackOneJoint}: back one  ·  {Cancel} cancels")),
                  framesText(m_workspace.markedRange().value_or(m_workspace.frames())));
}

void RegionTool::paint(QPainter& painter, const QTransform& toView) const
{
    if (!m_pointer) {
        return;
    }
    paintCrosshair(painter, toView.map(*m_pointer).toPoint());
    if (isDrawing()) {
        const QPolygonF outline =
            toView.map(m_isFirstPress ? QPolygonF(QRectF(m_corners.first(), *m_pointer).normalized())
                                      : QPolygonF(m_corners) << *m_pointer);
        paintRegion(painter, outline, Emphasis::Selected);
        painter.setPen(QPen(Qt::white, 2));
        painter.drawPolyline(outline);
        for (const QPointF corner : m_corners) {
            paintHandle(painter, toView.map(corner));
        }
    }
}

} // namespace kinemark
