#include "cli/command.h"
#include "cli/console.h"
#include "project/backups.h"
#include "project/project.h"

#include <QJsonArray>
#include <QJsonObject>

namespace kinemark::cli {
namespace {

struct BackupArguments {
    QString project;
    QString restored;
    bool lists = false;
    bool asJson = false;
};

void printBackups(const QList<Backup>& backups, bool asJson)
{
    QJsonArray rows;
    QList<QStringList> table{{"time", "bytes", "path"}};
    for (const Backup& backup : backups) {
        const QString time = backup.time.toString(Qt::ISODate);
        rows.append(QJsonObject{
            {"time", time}, {"bytes", backup.bytes}, {"path", backup.path}, {"replaced", backup.wasReplaced}});
        table.append({time, toText(backup.bytes), backup.path});
    }
    asJson ? printJson(rows) : printTable(table);
}

Result<> keepBackups(const BackupArguments& arguments)
{
    if (arguments.lists) {
        printBackups(backupsOf(arguments.project), arguments.asJson);
    } else if (arguments.restored.isEmpty()) {
        RETURN_IF_FAILED(Project::open(arguments.project));
        ASSIGN_OR_RETURN(const Backup made, backUp(arguments.project, terminalProgress(Tr::tr("Copying"))));
        printBackups({made}, arguments.asJson);
    } else {
        RETURN_IF_FAILED(Project::open(arguments.restored));
        RETURN_IF_FAILED(restoreBackup(arguments.project, arguments.restored, terminalProgress(Tr::tr("Copying"))));
        printLine(Tr::tr("Restored. What it replaced is now among the backups."));
    }
    return {};
}

} // namespace

void declareBackup(Command root)
{
    const auto arguments = std::make_shared<BackupArguments>();
    root.subcommand("backup", "Make, list or restore the backups of a project")
        .text("PROJECT", arguments->project, "The project file", Need::Required)
        .flag("--list", arguments->lists, "List them, the latest first")
        .text("--restore", arguments->restored, "Put this backup in the project's place")
        .flag("--json", arguments->asJson, "Print JSON")
        .runs(arguments, keepBackups);
}

} // namespace kinemark::cli
