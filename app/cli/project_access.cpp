#include "cli/project_access.h"
#include "project/importing.h"
#include "project/label_search.h"
#include <QRegularExpression>

#include "cli/console.h"
#include "project/clips.h"
#include "project/login_name.h"

namespace kinemark::cli {

QString& actingUser()
{
    static QString name = loginName();
    return name;
}

Result<std::unique_ptr<Project>> openAsActingUser(const QString& path)
{
    ASSIGN_OR_RETURN(auto project, Project::open(path));
    project->enterAs(actingUser());
    return project;
}

Result<std::optional<ClipId>> chosenClip(const Project& project, const QString& name)
{
    if (name.isEmpty()) {
        return std::nullopt;
    }
    ASSIGN_OR_RETURN(const Clip clip, project.catalog().clipNamed(name));
    return clip.id;
}

Result<Assignee> assigneeNamed(const Catalog& catalog, const QString& user, const QString& group)
{
    if (const User* known = catalog.findUser(user)) {
        return Assignee{known->id};
    }
    const auto member = std::ranges::find_if(
        catalog.users, [&](const User& each) { return each.group.compare(group, Qt::CaseInsensitive) == 0; });
    return member != catalog.users.end() ? Result<Assignee>(Assignee{.group = member->group})
                                         : fail(Tr::tr("The project has no user or group \"%1\"."), user + group);
}

Result<> addAndReport(Project& project, const QStringList& videos, const std::function<Result<>()>& beforeReport)
{
    QStringList folders;
    QStringList clips;
    for (const QString& path : videos) {
        (isFolderOfClips(path) ? folders : clips).append(path);
    }
    if (!folders.isEmpty() && !clips.isEmpty()) {
        return fail(Tr::tr("\"%1\" is the folder of a data set. Add it by itself."), folders.first());
    }
    QStringList notes;
    ASSIGN_OR_RETURN(const QList<Clip> added,
                     addVideos(project, clips, notes, terminalProgress(Tr::tr("Reading videos"))));
    ASSIGN_OR_RETURN(const PreparedImport found,
                     folders.isEmpty() ? PreparedImport()
                                       : prepareImport(project, {.files = folders, .mode = ImportMode::Fill},
                                                       terminalProgress(Tr::tr("Reading the folder"))));
    if (beforeReport) {
        RETURN_IF_FAILED(beforeReport());
    }
    if (!folders.isEmpty()) {
        RETURN_IF_FAILED(project.take(found.intake));
        printLine(filled(Tr::tr("Added %1."), describe(found.summary.counts)));
    }
    for (const Clip& clip : added) {
        printLine(filled(Tr::tr("Added the clip \"%1\" (%2x%3)."), clip.name, clip.size.width(), clip.size.height()));
    }
    printNotes(notes + found.summary.notes);
    return {};
}

void printWritten(const TransferSummary& summary, const QString& path, const QStringList& readingNotes)
{
    printLine(filled(Tr::tr("Wrote %1 to \"%2\"."), describe(summary.counts), path));
    printNotes(readingNotes + summary.notes);
}

Result<FrameRange> framesIn(const QString& text)
{
    const auto match = QRegularExpression(R"(^(\d{1,7})(?::(\d{1,7}))?$)").match(text.trimmed());
    const FrameRange frames =
        FrameRange::through({match.captured(1).toInt()}, {match.captured(match.lastCapturedIndex()).toInt()});
    if (!match.hasMatch() || frames.isEmpty()) {
        return fail(Tr::tr("\"%1\" is neither a frame nor FIRST:LAST, such as 40:52."), text);
    }
    return frames;
}

} // namespace kinemark::cli
