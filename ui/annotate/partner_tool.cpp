#include "ui/annotate/partner_tool.h"

#include "ui/annotate/identity_commands.h"
#include "ui/annotate/picking.h"
#include "ui/workspace/key_map.h"
#include "ui/workspace/workspace.h"

namespace kinemark {

const Track* PartnerTool::partner() const
{
    QList<TrackId> people = m_pointer ? peopleAt(m_workspace, *m_pointer) : QList<TrackId>();
    people.removeOne(m_workspace.selection().person.value_or(TrackId()));
    return people.isEmpty() ? nullptr : m_workspace.labels().find(people.first());
}

bool PartnerTool::press(const Pointer& pointer)
{
    m_pointer = pointer;
    const Track* other = partner();
    if (other != nullptr) {
        cancel();
        swapSelectedWith(m_workspace, other->id);
    }
    return other != nullptr;
}

bool PartnerTool::cancel()
{
    m_workspace.setTool(ToolKind::Select);
    return true;
}

QString PartnerTool::hint() const
{
    return filled(withKeys(Tr::tr("Click the person to swap with, from frame %1 on  ·  {Cancel} cancels")),
                  m_workspace.frame());
}

void PartnerTool::decorate(std::vector<Figure>& figures) const
{
    const Track* other = partner();
    for (Figure& figure : figures) {
        figure.emphasis = other != nullptr && figure.track == other->id ? Emphasis::Hovered : figure.emphasis;
    }
}

void PartnerTool::paint(QPainter& painter, const QTransform& /*toView*/) const
{
    if (const Track* selected = m_workspace.selectedTrack(); selected != nullptr && m_pointer) {
        const Track* other = partner();
        paintTag(painter, m_pointer->inView() + QPointF(16, 14),
                 filled(Tr::tr("Swap %1 with %2"), selected->header.number,
                        other != nullptr ? toText(other->header.number) : QString("…")));
    }
}

} // namespace kinemark
