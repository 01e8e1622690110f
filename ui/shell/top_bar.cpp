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
        toolRow->addWidget(makeToolButton(commands.action(id), Qt::ToolButtonTextBesideIcon));
    }
    auto* row = makeLayout<QHBoxLayout>(this, {8, 3, 8, 6}, 4);
    row->addWidget(makeToolButton(commands.action(CommandId::AnnotateMode), Qt::ToolButtonTextOnly, "tab"));
    row->addWidget(makeToolButton(commands.action(CommandId::ReviewMode), Qt::ToolButtonTextOnly, "tab"));
    row->addStretch();
    row->addWidget(tools);
    row->addStretch();
    row->addWidget(makeToolButton(commands.action(CommandId::FindCommand)));
    row->addWidget(makeToolButton(commands.action(CommandId::Undo)));
    row->addWidget(makeToolButton(commands.action(CommandId::Redo)));
    row->addWidget(makeRule(Qt::Vertical));
    row->addWidget(new UserButton(workspace, commands));

    commands.bind(CommandId::AnnotateMode, [&workspace] { workspace.setMode(Mode::Annotate); });
    commands.bind(CommandId::ReviewMode, [&workspace] { workspace.setMode(Mode::Review); });
    connect(&workspace, &Workspace::modeChanged, this, [&workspace, &commands, tools] {
        commands.action(CommandId::AnnotateMode)->setChecked(workspace.mode() == Mode::Annotate);
        commands.action(CommandId::ReviewMode)->setChecked(workspace.mode() == Mode::Review);
        tools->setVisible(workspace.mode() == Mode::Annotate);
    });
}

} // namespace kinemark
