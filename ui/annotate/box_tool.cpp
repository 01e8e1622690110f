#include "ui/annotate/box_tool.h"

#include "edit/box_edits.h"
#include "render/colours.h"
#include "ui/style/theme.h"
#include "ui/workspace/key_map.h"
#include "ui/workspace/workspace.h"

#include <QPainter>

namespace kinemark {

const Track* BoxTool::redrawnTrack() const
{
    return m_workspace.tool() == ToolKind::RedrawBox ? m_workspace.selectedTrack() : nullptr;
}

bool BoxTool::press(const Pointer& pointer)
{
    if (pointer.button != Qt::LeftButton) {
        return false;
    }
    if (!m_corner && m_workspace.checkEditable()) {
        m_corner = m_pointer = pointer.position;
    }
    return true;
}

void BoxTool::release(const Pointer& pointer)
{
    constexpr double shortestSide = 4;
    const QRectF area = QRectF(m_corner.value_or(pointer.position), pointer.position).normalized();
    if (const QRectF seen = pointer.toView.mapRect(area); std::min(seen.width(), seen.height()) < shortestSide) {
        return;
    }
    m_corner.reset();
    const Track* redrawn = redrawnTrack();
    const TrackId id = redrawn != nullptr ? redrawn->id : TrackId::random();
    const Annotations& labels = m_workspace.labels();
    const Track* previous = m_workspace.selectedTrack();
    const LabelId label = m_workspace.schema().label(previous != nullptr ? previous->header.label : LabelId()).id;
    if (m_workspace.submit(redrawn != nullptr ? setBox(labels, id, m_workspace.frame(), area)
                                              : addPerson(labels, id, label, m_workspace.frame(), area))) {
        m_workspace.select({.person = id});
    }
    m_workspace.setTool(ToolKind::Select);
}

bool BoxTool::cancel()
{
    m_corner.reset();
    m_workspace.setTool(ToolKind::Select);
    return true;
}

QString BoxTool::hint() const
{
    return withKeys(Tr::tr("Drag a box around the whole person, or click two corners  ·  {Cancel} cancels"));
}

void BoxTool::paint(QPainter& painter, const QTransform& toView) const
{
    if (!m_pointer) {
        return;
    }
    const QPoint cross = toView.map(*m_pointer).toPoint();
    paintCrosshair(painter, cross);
    if (m_corner) {
        const Track* redrawn = redrawnTrack();
        const QColor colour =
            colourOf(redrawn != nullptr ? redrawn->header.number : m_workspace.labels().unusedNumber());
        const QRectF area = QRectF(*m_corner, *m_pointer).normalized();
        painter.setPen(QPen(colour, 2));
        painter.setBrush(withAlpha(colour, 30));
        painter.drawRect(toView.mapRect(area));
        paintTag(painter, cross + QPoint(12, 12), filled("%1 × %2", qRound(area.width()), qRound(area.height())));
    }
}

} // namespace kinemark
