#include "ui/shell/top_bar.h"

#include "ui/review/user_button.h"
#include "ui/style/widgets.h"
#include "ui/workspace/commands.h"
#include "ui/workspace/workspace.h"

namespace kinemark {

TopBar::TopBar(Workspace& workspace, Commands& commands)
{
    setRole(this, "topBar");
    auto* tools = new QWidget;
    auto* toolRow = makeLayout<QHBoxLayout>(tools, {}, 4);
    for (const auto id :
         {CommandId::SelectTool, CommandId::NewPerson, CommandId::PlaceJoints, CommandId::DrawRegion,
          CommandId::TrackForward, CommandId::InheritMode, CommandId::FindClass, CommandId::MakeInterval}) {
        if (id == CommandId::TrackForward) {
            toolRow->addWidget(makeRule(Qt::Vertical));
        }
        toolRow->addWidget(m_tools.emplace_back(makeToolButton(commands.action(id), Qt::ToolButtonTextBesideIcon)));
    }
    auto* row = makeLayout<QHBoxLayout>(this, {8, 3, 8, 6}, 4);
    for (const auto& entry :
         {std::pair(CommandId::AnnotateMode, Mode::Annotate), std::pair(CommandId::ReviewMode, Mode::Review),
          std::pair(CommandId::InspectMode, Mode::Inspect), std::pair(CommandId::OverviewMode, Mode::Overview)}) {
        QAction* action = commands.action(entry.first);
        row->addWidget(makeToolButton(action, Qt::ToolButtonTextOnly, "tab"));
        commands.bind(entry.first, [&workspace, mode = entry.second] { workspace.setMode(mode); });
        connect(&workspace, &Workspace::modeChanged, action,
                [&workspace, action, mode = entry.second] { action->setChecked(workspace.mode() == mode); });
    }
    row->addStretch();
    row->addWidget(tools);
    row->addStretch();
    row->addWidget(makeToolButton(commands.action(CommandId::FindCommand)));
    row->addWidget(makeToolButton(commands.action(CommandId::Undo)));
    row->addWidget(makeToolButton(commands.action(CommandId::Redo)));
    row->addWidget(makeRule(Qt::Vertical));
    row->addWidget(new UserButton(workspace, commands));

    connect(&workspace, &Workspace::modeChanged, this,
            [&workspace, tools] { tools->setVisible(workspace.mode() == Mode::Annotate); });
}

bool TopBar::event(QEvent* event)
{
    const bool isHandled = QWidget::event(event);
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        fitTools();
    }
    return isHandled;
}

void TopBar::fitTools()
{
    QWidget* tools = m_tools.first()->parentWidget();
    const int room = width() - (layout()->sizeHint().width() - tools->sizeHint().width());
    if (tools->isHidden() || std::exchange(m_fittedWidth, room) == room) {
        return;
    }
    for (QToolButton* tool : std::as_const(m_tools)) {
        tool->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    // Those whose icons say the most go first.
    for (const int place : {0, 3, 5, 7, 6, 2, 4, 1}) {
        if (tools->layout()->sizeHint().width() > room) {
            m_tools.at(place)->setToolButtonStyle(Qt::ToolButtonIconOnly);
        }
    }
}

} // namespace kinemark
