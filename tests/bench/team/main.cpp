#include "edit/box_edits.h"
#include "project/merging.h"
#include "project/packing.h"
#include "project/syncing.h"
#include "team/relay_setup.h"
#include "tests/bench/common/crowd.h"
#include "tests/bench/common/timings.h"

#include <QCoreApplication>
#include <QTemporaryDir>

namespace kinemark::bench {
namespace {

constexpr int crowdSize = 150;

Result<std::unique_ptr<Project>> projectOf(const QString& path, int clipCount)
{
    ASSIGN_OR_RETURN(auto project, Project::draft("hieve", "lead"));
    RETURN_IF_FAILED(project->saveAs(path));
    QList<Clip> clips(clipCount);
    for (Clip& clip : clips) {
        clip.id = ClipId::random();
        clip.labels = LayerId::random();
        clip.name = toText(clip.id.value);
    }
    RETURN_IF_FAILED(project->putClips(clips));
    return project;
}

Result<> fillWithCrowds(Project& project, int frames, bool withPoses)
{
    for (const Clip& clip : QList(project.catalog().clips)) {
        Annotations labels = crowd(project.catalog().schema, {1920, 1080}, {Frame{0}, Frame{frames}}, crowdSize);
        std::map<TrackId, TrackId> ids;
        for (Track& track : labels.tracks) {
            track.id = ids[track.id] = TrackId::random();
            track.poses = withPoses ? track.poses : decltype(track.poses)();
        }
        for (Action& action : labels.actions) {
            action.id = ActionId::random();
            action.actor = ids[action.actor.value_or(TrackId())];
        }
        std::ranges::sort(labels.tracks, {}, &Track::id);
        std::ranges::sort(labels.actions, {}, &Action::id);
        RETURN_IF_FAILED(project.submit(clip.labels, difference({}, labels, "Crowd")));
    }
    return {};
}

template <class Work> Result<> reportTime(const char* what, Work work)
{
    const double start = now();
    RETURN_IF_FAILED(work());
    report(what, figure(now() - start) + " ms");
    return {};
}

Result<> reportPackage(const QDir& folder)
{
    ASSIGN_OR_RETURN(const auto project, projectOf(folder.filePath("home.kinemark"), 1));
    const QString path = folder.filePath("package.kinemark");
    RETURN_IF_FAILED(pack(*project, {.path = path}));
    ASSIGN_OR_RETURN(const auto package, Project::open(path));
    package->switchUser("lead");
    RETURN_IF_FAILED(fillWithCrowds(*package, 3000, true));
    RETURN_IF_FAILED(
        reportTime("preview 450,000 poses and boxes", [&] { return mergePackage(*project, path, Merging::Preview); }));
    RETURN_IF_FAILED(reportTime("merge them", [&] { return mergePackage(*project, path, Merging::ForReal); }));
    RETURN_IF_FAILED(reportTime("merge them again", [&] { return mergePackage(*project, path, Merging::ForReal); }));
    return reportTime("pack them", [&] { return pack(*project, {.path = folder.filePath("again.kinemark")}); });
}

Result<> reportEdits(Project& project, Project& copy, Relay& relay)
{
    const LayerId layer = project.catalog().clips.first().labels;
    Timings pushes;
    Timings pulls;
    for (int edit = 0; edit < 40; ++edit) {
        ASSIGN_OR_RETURN(const Annotations labels, project.annotations(layer));
        ASSIGN_OR_RETURN(const Change change, setBox(labels, labels.tracks[edit].id, Frame{1}, {1, 1, 9, 9}));
        RETURN_IF_FAILED(project.submit(layer, change));
        for (const auto& [side, timings] : {std::pair(&project, &pushes), {&copy, &pulls}}) {
            const double start = now();
            RETURN_IF_FAILED(synchronise(*side, relay));
            timings->add(now() - start);
        }
    }
    report("  one edit, median", filled("push %1 ms, pull %2 ms", figure(pushes.median()), figure(pulls.median())));
    ASSIGN_OR_RETURN(const Annotations arrived, copy.annotations(layer));
    return project.annotations(layer) == arrived ? Result<>() : fail("The copies differ.");
}

Result<> reportRelay(const QDir& folder, const QString& url, int clips, int frames)
{
    const QString name = toText(clips * frames * crowdSize);
    report("boxes", name);
    ASSIGN_OR_RETURN(const auto project, projectOf(folder.filePath(name + ".kinemark"), clips));
    RETURN_IF_FAILED(fillWithCrowds(*project, frames, false));
    ASSIGN_OR_RETURN(const ServerAddress address, ServerAddress::parse(url + name));
    RETURN_IF_FAILED(prepareRelay(address, {}));
    ASSIGN_OR_RETURN(const auto server, DatabaseServer::connect(address, {}));
    RETURN_IF_FAILED(admitMember(*server, project->catalog().users.first(), address.login, {}, false));
    ASSIGN_OR_RETURN(const auto relay, Relay::connect(address, {}));
    RETURN_IF_FAILED(linkToRelay(*project, *relay, address.url, {}));
    RETURN_IF_FAILED(reportTime("  first push", [&] { return synchronise(*project, *relay); }));
    const QString path = folder.filePath(name + "-copy.kinemark");
    RETURN_IF_FAILED(reportTime("  join", [&] { return joinRelay(path, *relay, address.url, {}); }));
    ASSIGN_OR_RETURN(const auto copy, Project::open(path));
    return reportEdits(*project, *copy, *relay);
}

} // namespace
} // namespace kinemark::bench

int main(int count, char** arguments)
{
    using namespace kinemark::bench;
    const QCoreApplication application(count, arguments);
    if (count < 2) {
        std::puts("Usage: kinemark-bench-team postgresql://ADMINISTRATOR@HOST/PREFIX [CLIPS]\n"
                  "It makes two databases whose names start with PREFIX, and leaves them there.");
        return 2;
    }
    const QTemporaryDir folder;
    const auto outcome =
        reportPackage(folder.path())
            .and_then([&] { return reportRelay(folder.path(), arguments[1], 1, 10); })
            .and_then([&] {
                return reportRelay(folder.path(), arguments[1], count > 2 ? QString(arguments[2]).toInt() : 3, 3000);
            });
    if (!outcome) {
        qFatal("%s", qUtf8Printable(outcome.error().message));
    }
    report("peak memory", peakMemory());
    return 0;
}
