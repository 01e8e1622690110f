#include "cli/command.h"
#include "cli/merge_report.h"
#include "cli/project_access.h"
#include "project/conflicts.h"
#include "project/merge_undoing.h"
#include "project/merging.h"

namespace kinemark::cli {
namespace {

struct MergeArguments {
    QString project;
    QString package;
    QString keep;
    QString take;
    bool isPreview = false;
    bool undoes = false;
    bool asJson = false;
};

Result<> merge(const MergeArguments& arguments)
{
    ASSIGN_OR_RETURN(const auto project, openAsActingUser(arguments.project));
    if (arguments.undoes) {
        return arguments.isPreview ? fail(Tr::tr("An undo has no preview.")) : undoMerge(*project).transform(printLine);
    }
    ASSIGN_OR_RETURN(const MergeSummary summary, mergePackage(*project, arguments.package,
                                                              arguments.isPreview ? Merging::Preview : Merging::ForReal,
                                                              terminalProgress(Tr::tr("Merging"))));
    if (arguments.asJson) {
        printJson(asJson(summary));
    } else {
        printLine(
            filled(arguments.isPreview ? Tr::tr("This would bring %1. Nothing was changed.") : Tr::tr("Merged: %1."),
                   describe(summary)));
        std::ranges::for_each(summary.changes, printLine);
    }
    printNotesOf(summary);
    return {};
}

Result<> listOrResolve(const MergeArguments& arguments)
{
    ASSIGN_OR_RETURN(const auto project, openAsActingUser(arguments.project));
    ASSIGN_OR_RETURN(const std::vector<Conflict> conflicts, openConflictsOf(*project));
    if (const QString id = arguments.keep + arguments.take; !id.isEmpty()) {
        const Conflict* conflict = findById(conflicts, EventId{id.toLongLong()});
        if (conflict == nullptr) {
            return fail(Tr::tr("The project has no open conflict %1. Give one id from the list."), id);
        }
        RETURN_IF_FAILED(
            resolveConflict(*project, *conflict, arguments.take.isEmpty() ? Version::Kept : Version::Other));
        printLine(filled(Tr::tr("Resolved. Conflicts left: %1."), conflicts.size() - 1));
        return {};
    }
    QJsonArray rows;
    QList<QStringList> table{{"id", "clip", "subject", "frames", "kept", "other"}};
    for (const Conflict& conflict : conflicts) {
        project->unloadAllBut(*project->catalog().find(conflict.clip));
        ASSIGN_OR_RETURN(const ConflictView view, viewOf(*project, conflict));
        rows.append(QJsonObject{{"id", toText(conflict.id.value)},
                                {"clip", view.clip.name},
                                {"subject", view.subject},
                                {"first_frame", view.frames.first.index},
                                {"last_frame", view.frames.last().index},
                                {"kept", view.kept},
                                {"other", view.other}});
        table.append(
            {toText(conflict.id.value), view.clip.name, view.subject, toText(view.frames), view.kept, view.other});
    }
    arguments.asJson ? printJson(rows) : printTable(table);
    return {};
}

} // namespace

void declareMerge(Command root)
{
    const auto arguments = std::make_shared<MergeArguments>();
    root.subcommand("merge", "Take in a work package, or any other project")
        .text("PROJECT", arguments->project, "The project file", Need::Required)
        .text("PACKAGE", arguments->package, "It is only read")
        .flag("--preview", arguments->isPreview, "Say what it would bring, and change nothing")
        .flag("--undo", arguments->undoes, "Take the last merge back")
        .flag("--json", arguments->asJson, "Print JSON")
        .either("PACKAGE", "--undo")
        .runs(arguments, merge);
    root.subcommand("conflicts", "List the open conflicts, or resolve one")
        .text("PROJECT", arguments->project, "The project file", Need::Required)
        .text("--keep", arguments->keep, "Resolve the one with this id for the version that is in the labels")
        .text("--take", arguments->take, "Resolve the one with this id for the other version")
        .flag("--json", arguments->asJson, "Print JSON")
        .runs(arguments, listOrResolve);
}

} // namespace kinemark::cli
