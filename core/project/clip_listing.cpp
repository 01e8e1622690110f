#include "project/clip_listing.h"

#include "model/lists.h"

namespace kinemark {
namespace {

/// In the order of `among`, and each once.
Result<QList<Clip>> chosenFrom(QList<Clip> among, const QList<ClipId>& wanted)
{
    const std::set<ClipId> ids(std::from_range, wanted);
    among.removeIf([&](const Clip& clip) { return !ids.contains(clip.id); });
    if (among.size() != std::ssize(ids)) {
        return fail(Tr::tr("The list of clips has changed meanwhile, so nothing was changed. Do it again."));
    }
    return among;
}

Result<> relist(Project& project, const QString& title, const QList<Clip>& before, const QList<Clip>& after)
{
    ASSIGN_OR_RETURN(const User user, project.user());
    if (!user.isLead) {
        return fail(Tr::tr("Only a lead can rename, remove or bring back clips, and %1 is not one."), user.name);
    }
    const Schema& schema = project.catalog().schema;
    Intake intake{.title = title, .clips = after, .schema = schema, .schemaBefore = schema};
    for (const Clip& clip : before) {
        intake.clipsBefore.emplace(clip.id, clip);
    }
    return before == after ? Result<>() : project.take(std::move(intake));
}

} // namespace

Result<> renameClip(Project& project, ClipId clip, const QString& name)
{
    RETURN_IF_FAILED(project.refresh());
    ASSIGN_OR_RETURN(const QList<Clip> before, chosenFrom(project.catalog().clips, {clip}));
    Clip renamed = before.first();
    renamed.name = name.simplified();
    if (renamed.name.isEmpty()) {
        return fail(Tr::tr("A clip needs a name."));
    }
    // Exported files are named after clips, and some disks ignore the letter case.
    for (const Clip& other : project.catalog().clips) {
        if (other.id != clip && other.name.compare(renamed.name, Qt::CaseInsensitive) == 0) {
            return fail(Tr::tr("Another clip is called \"%1\"."), other.name);
        }
    }
    return relist(project, filled(Tr::tr("Rename the clip %1 to %2"), before.first().name, renamed.name), before,
                  {renamed});
}

Result<QList<Clip>> removeClips(Project& project, const QList<ClipId>& clips)
{
    RETURN_IF_FAILED(project.refresh());
    ASSIGN_OR_RETURN(const QList<Clip> before, chosenFrom(project.catalog().clips, clips));
    QList<Clip> after = before;
    std::set<QString> names(std::from_range, listOf(project.removedClips(), &Clip::name));
    for (Clip& clip : after) {
        clip.name = claimName(clip.name, names);
        clip.isRemoved = true;
    }
    return relist(project, filled(Tr::tr("Remove from the clips: %1"), listed(listOf(before, &Clip::name))), before,
                  after)
        .transform([&] { return after; });
}

Result<QList<Clip>> bringBackClips(Project& project, const QList<ClipId>& clips)
{
    RETURN_IF_FAILED(project.refresh());
    ASSIGN_OR_RETURN(const QList<Clip> before, chosenFrom(project.removedClips(), clips));
    std::set<QString> names;
    std::map<Digest, QString> videos;
    for (const Clip& clip : project.catalog().clips) {
        names.insert(clip.name);
        videos.emplace(clip.fingerprint, clip.name);
    }
    QList<Clip> after = before;
    for (Clip& clip : after) {
        const auto [other, isFree] = videos.emplace(clip.fingerprint, clip.name);
        if (!isFree && clip.fingerprint != Digest()) {
            return fail(Tr::tr("The video of \"%1\" is in the project again, as \"%2\". Remove that clip first."),
                        clip.name, other->second);
        }
        clip.name = claimName(clip.name, names);
        clip.isRemoved = false;
    }
    return relist(project, filled(Tr::tr("Bring back to the clips: %1"), listed(listOf(after, &Clip::name))), before,
                  after)
        .transform([&] { return after; });
}

} // namespace kinemark
