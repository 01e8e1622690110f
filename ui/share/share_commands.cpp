#include "ui/share/share_commands.h"
#include "project/merge_undoing.h"
#include "ui/share/conflict_dialog.h"
#include "ui/share/package_dialogs.h"
#include "ui/share/relay_dialogs.h"
#include "ui/share/team_link.h"
#include "ui/style/file_dialogs.h"
#include "ui/workspace/commands.h"
#include "ui/workspace/workspace.h"
#include <QFileInfo>

namespace kinemark {

void bindShareCommands(Workspace& workspace, Commands& commands, TeamLink& link,
                       std::function<bool(const QString&)> open, QWidget* window)
{
    commands.bind(CommandId::Pack, [&, window] { askToPack(workspace, window); });
    commands.bind(CommandId::MergePackage, [&, window] {
        const QString path =
            askForFile(window, Tr::tr("Merge a package"), QFileInfo(workspace.view().path).absolutePath(),
                       Tr::tr("Projects (*.kinemark);;All files (*)"));
        if (!path.isEmpty()) {
            askToMerge(workspace, path, window);
        }
    });
    commands.bind(CommandId::UndoMerge, [&] {
        const auto undo = [](Project& project, const Progress&) { return undoMerge(project); };
        if (const auto told = workspace.write<QString>(Tr::tr("Undoing the merge…"), Duration::Long, undo);
            workspace.succeeded(told)) {
            workspace.noteSweepingChange();
            workspace.tell(*told);
        }
    });
    commands.bind(CommandId::ShowPackages, [&, window] { showPackages(workspace, window); });
    commands.bind(CommandId::ShowConflicts, [&, window] {
        link.conflictCount() > 0 ? (new ConflictDialog(workspace, window))->open()
                                 : workspace.tell(Tr::tr("No conflict is open."));
    });
    commands.bind(CommandId::JoinTeam, [&, window, opener = std::move(open)] { askToJoin(link, opener, window); });
    commands.bind(CommandId::ConnectRelay, [&, window] { askToConnect(workspace, link, window); });
}

} // namespace kinemark
