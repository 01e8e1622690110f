#include "cli/command.h"
#include "cli/console.h"
#include "cli/project_access.h"
#include "project/packing.h"
#include <QJsonArray>
#include <QJsonObject>

namespace kinemark::cli {
namespace {

struct PackArguments {
    QString project;
    PackRequest request;
    QStringList clips;
    QString user;
    QString group;
    bool asJson = false;
};

Result<> packClips(const PackArguments& arguments)
{
    ASSIGN_OR_RETURN(const auto project, openAsActingUser(arguments.project));
    PackRequest request = arguments.request;
    for (const QString& name : arguments.clips) {
        ASSIGN_OR_RETURN(const Clip clip, project->catalog().clipNamed(name));
        request.clips.append(clip.id);
    }
    if (!arguments.user.isEmpty() || !arguments.group.isEmpty()) {
        ASSIGN_OR_RETURN(request.holder, assigneeNamed(project->catalog(), arguments.user, arguments.group));
    }
    ASSIGN_OR_RETURN(const Loan loan, pack(*project, request, terminalProgress(Tr::tr("Packing"))));
    const QString clips = counted(loan.clips.size(), Tr::tr("%1 clip"), Tr::tr("%1 clips"));
    printLine(loan.holder.isEmpty()
                  ? filled(Tr::tr("Packed %1 into \"%2\"."), clips, request.path)
                  : filled(Tr::tr("Packed %1 into \"%2\", for %3."), clips, request.path, loan.holder));
    return {};
}

Result<> listPackages(const PackArguments& arguments)
{
    ASSIGN_OR_RETURN(const auto project, Project::open(arguments.project));
    ASSIGN_OR_RETURN(const QList<Loan> loans, loansOf(*project));
    const QList<Clip> all = project->catalog().clips + project->removedClips();
    QJsonArray rows;
    QList<QStringList> table{{"package", "with", "packed", "merged", "clips"}};
    for (const Loan& loan : loans) {
        QStringList clips;
        for (const ClipId id : loan.clips) {
            clips += findById(all, id) != nullptr ? QStringList{findById(all, id)->name} : QStringList();
        }
        const QString packed = loan.packed.toString(Qt::ISODate);
        const QString merged = loan.returned.value_or(QDateTime()).toString(Qt::ISODate);
        rows.append(QJsonObject{{"package", loan.fileName},
                                {"with", loan.holder},
                                {"packed", packed},
                                {"merged", loan.returned ? QJsonValue(merged) : QJsonValue()},
                                {"clips", QJsonArray::fromStringList(clips)}});
        table.append({loan.fileName, loan.holder, packed, loan.returned ? merged : Tr::tr("still out"), listed(clips)});
    }
    arguments.asJson ? printJson(rows) : printTable(table);
    return {};
}

} // namespace

void declarePack(Command root)
{
    const auto arguments = std::make_shared<PackArguments>();
    root.subcommand("pack", "Write a work package: a project of its own with some clips")
        .text("PROJECT", arguments->project, "The project file", Need::Required)
        .text("OUT", arguments->request.path, "The package to make", Need::Required)
        .texts("--clip", arguments->clips, "These clips; by default those assigned to its holder, or else all")
        .text("--for", arguments->user, "The user who gets it")
        .text("--group", arguments->group, "The group that gets it")
        .flag("--videos", arguments->request.withVideos, "Copy the videos and streams into a folder beside it")
        .runs(arguments, packClips);
    root.subcommand("packages", "List the work packages, and who has them")
        .text("PROJECT", arguments->project, "The project file", Need::Required)
        .flag("--json", arguments->asJson, "Print JSON")
        .runs(arguments, listPackages);
}

} // namespace kinemark::cli
