#include "ui/annotate/nudger.h"

#include "ui/annotate/in_hand.h"
#include "ui/annotate/range_commands.h"
#include "ui/workspace/commands.h"

namespace kinemark {

Nudger::Nudger(Workspace& workspace, Commands& commands) : m_workspace(workspace)
{
    using enum CommandId;
    for (const auto& [moves, resizes, step] :
         {std::tuple(NudgeLeft, Narrower, QPoint(-1, 0)), std::tuple(NudgeRight, Wider, QPoint(1, 0)),
          std::tuple(NudgeUp, Shorter, QPoint(0, -1)), std::tuple(NudgeDown, Taller, QPoint(0, 1))}) {
        commands.bind(moves, [this, by = step] { nudge(by, {}); });
        commands.bind(resizes, [this, by = step] { nudge(by, Qt::RightEdge | Qt::BottomEdge); });
    }
    m_rest.setSingleShot(true);
    m_rest.setInterval(400);
    connect(&m_rest, &QTimer::timeout, this, &Nudger::finish);
    connect(&workspace, &Workspace::interrupted, this, &Nudger::finish);
}

void Nudger::nudge(QPoint step, Qt::Edges edges)
{
    if (!m_movement || m_movement->edges != edges) {
        emit m_workspace.interrupted();
        if (m_workspace.selection().action && edges == Qt::Edges()) {
            shiftRange(m_workspace, step.x());
            return;
        }
        if (m_workspace.selection().region ? !m_workspace.checkEditable() : editablePerson(m_workspace) == nullptr) {
            return;
        }
        m_movement = {m_workspace.selection(), m_workspace.frame(), edges};
    }
    m_movement->distance += step;
    m_workspace.preview(m_movement->change(m_workspace.labels()));
    m_rest.start();
}

void Nudger::finish()
{
    if (const auto movement = std::exchange(m_movement, std::nullopt)) {
        m_workspace.submit(movement->distance.isNull() ? Change() : movement->change(m_workspace.labels()));
    }
}

} // namespace kinemark
