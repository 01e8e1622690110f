#include "cli/command.h"
#include "cli/console.h"
#include "cli/project_access.h"
#include "model/lists.h"
#include "project/clip_listing.h"

#include <QJsonArray>
#include <QJsonObject>

namespace kinemark::cli {
namespace {

struct ClipsArguments {
    QString project;
    QString clip;
    QString name;
    QStringList clips;
    bool listsRemoved = false;
    bool asJson = false;
};

Result<> listClips(const ClipsArguments& arguments)
{
    ASSIGN_OR_RETURN(const auto project, openAsActingUser(arguments.project));
    QList<QStringList> rows{{"name", "frames", "tags", "video"}};
    QJsonArray objects;
    for (const Clip& clip : arguments.listsRemoved ? project->removedClips() : project->catalog().clips) {
        rows.append({clip.name, toText(clip.frameCount), clip.tags.join(", "), clip.videoPath});
        objects.append(QJsonObject{{"name", clip.name},
                                   {"frames", clip.frameCount},
                                   {"tags", QJsonArray::fromStringList(clip.tags)},
                                   {"video", clip.hasVideo() ? QJsonValue(clip.videoPath) : QJsonValue()}});
    }
    arguments.asJson ? printJson(objects) : printTable(rows);
    return {};
}

Result<> renameOne(const ClipsArguments& arguments)
{
    ASSIGN_OR_RETURN(const auto project, openAsActingUser(arguments.project));
    ASSIGN_OR_RETURN(const Clip clip, project->catalog().clipNamed(arguments.clip));
    RETURN_IF_FAILED(renameClip(*project, clip.id, arguments.name));
    printLine(filled(Tr::tr("\"%1\" is now \"%2\"."), clip.name, arguments.name.simplified()));
    return {};
}

Result<> removeNamed(const ClipsArguments& arguments)
{
    ASSIGN_OR_RETURN(const auto project, openAsActingUser(arguments.project));
    QList<ClipId> ids;
    for (const QString& name : arguments.clips) {
        ASSIGN_OR_RETURN(const Clip clip, project->catalog().clipNamed(name));
        ids.append(clip.id);
    }
    ASSIGN_OR_RETURN(const QList<Clip> removed, removeClips(*project, ids));
    printLine(
        filled(Tr::tr("Now among the removed clips, with their labels: %1."), listed(listOf(removed, &Clip::name))));
    return {};
}

Result<> bringBackNamed(const ClipsArguments& arguments)
{
    ASSIGN_OR_RETURN(const auto project, openAsActingUser(arguments.project));
    const QList<Clip> removed = project->removedClips();
    QList<ClipId> ids;
    for (const QString& name : arguments.clips) {
        const auto clip = std::ranges::find(removed, name, &Clip::name);
        if (clip == removed.end()) {
            return fail(Tr::tr("No removed clip is named \"%1\". Removed clips: %2."), name,
                        removed.isEmpty() ? Tr::tr("none") : listed(listOf(removed, &Clip::name), 10));
        }
        ids.append(clip->id);
    }
    ASSIGN_OR_RETURN(const QList<Clip> back, bringBackClips(*project, ids));
    printLine(filled(Tr::tr("Back among the clips: %1."), listed(listOf(back, &Clip::name))));
    return {};
}

} // namespace

void declareClips(Command root)
{
    const auto arguments = std::make_shared<ClipsArguments>();
    Command clips = root.subcommand("clips", "List, rename, remove or bring back a project's clips");
    clips.text("PROJECT", arguments->project, "The project file", Need::Required);
    clips.subcommand("list", "List the clips")
        .flag("--removed", arguments->listsRemoved, "List those that were removed instead")
        .flag("--json", arguments->asJson, "Print JSON")
        .runs(arguments, listClips);
    clips.subcommand("rename", "Give a clip another name; for leads")
        .text("CLIP", arguments->clip, "The clip", Need::Required)
        .text("NAME", arguments->name, "Its new name. The video's file keeps its own", Need::Required)
        .runs(arguments, renameOne);
    clips.subcommand("remove", "Take clips out of the project, keeping their labels in its file; for leads")
        .texts("CLIP", arguments->clips, "The clips", Need::Required)
        .runs(arguments, removeNamed);
    clips.subcommand("bring-back", "Put removed clips back, with their labels and review; for leads")
        .texts("CLIP", arguments->clips, "The clips, as `list --removed` names them", Need::Required)
        .runs(arguments, bringBackNamed);
}

} // namespace kinemark::cli
