#include "assist/propagation.h"
#include "assist/procession.h"
#include "assist/run_results.h"
#include "edit/tracking_edits.h"

namespace kinemark {
namespace {

Result<Change> changeAlong(const Video& video, const Annotations& clip, const std::vector<Route>& routes,
                           const Progress& progress)
{
    ASSIGN_OR_RETURN(const std::vector<RunResult> results, followRoutes(video, routes, {.bystanders = clip}, progress));
    RETURN_IF_FAILED(progress.check());
    return addTracked(clip, {results.begin(), results.end()});
}

} // namespace

Result<std::vector<RunResult>> followRoutes(const Video& video, std::span<const Route> routes, const Pursuit& pursuit,
                                            const Progress& progress)
{
    std::vector<Follower> ahead;
    double work = 1;
    for (const Route& route : routes) {
        work += route.frames.length() * (route.boxes.size() > 1 || route.poses.size() > 1 ? 2 : 1);
        ahead.emplace_back(route, pursuit.direction, pursuit.stopsWhenUnsure);
    }
    double done = 0;
    const auto report = [&](Frame, const Picture&, std::span<Follower* const> active) {
        done += static_cast<double>(active.size());
        progress.report(std::min(1.0, done / work));
    };
    Procession procession(video, pursuit.bystanders);
    RETURN_IF_FAILED(procession.lead(ahead, pursuit.direction, progress.stop,
                                     [&](Frame frame, const Picture& picture, std::span<Follower* const> active) {
                                         report(frame, picture, active);
                                         if (pursuit.watcher) {
                                             std::vector<TrackedKeys> keys;
                                             std::ranges::transform(
                                                 active, std::back_inserter(keys),
                                                 [&](const Follower* follower) { return latestOf(*follower, frame); });
                                             pursuit.watcher(frame, picture, std::move(keys));
                                         }
                                     }));

    std::vector<Follower> back;
    for (const Follower& follower : ahead) {
        if (auto turned = follower.turned()) {
            back.push_back(std::move(*turned));
        }
    }
    RETURN_IF_FAILED(procession.lead(back,
                                     pursuit.direction == Direction::Forward ? Direction::Backward : Direction::Forward,
                                     progress.stop, report));

    std::vector<RunResult> results;
    auto returned = back.cbegin();
    for (const Follower& follower : ahead) {
        const bool hasTurned = returned != back.cend() && &returned->route() == &follower.route();
        results.push_back(resultOf(follower, hasTurned ? &*returned++ : nullptr));
    }
    return results;
}

Result<Annotations> filledByTracking(Video& video, const Annotations& keys, const Schema& schema, int framesPastEnd,
                                     const Progress& progress)
{
    RETURN_IF_FAILED(video.verifyThrough(keys.span().last() + std::min(framesPastEnd, frameLimit.index), progress));
    std::vector<Route> routes;
    for (const Track& track : keys.tracks) {
        if (Route route = routeThroughKeys(track, schema, framesPastEnd, video.verifiedFrames());
            !route.boxes.empty()) {
            routes.push_back(std::move(route));
        }
    }
    return changeAlong(video, keys, routes, progress).transform([&](const Change& change) {
        return applied(keys, change);
    });
}

Result<Change> fillTubes(Video& video, const Annotations& clip, const Schema& schema, const Progress& progress)
{
    RETURN_IF_FAILED(video.verifyThrough(clip.span().last(), progress));
    return changeAlong(video, clip, routesThroughTubes(clip, schema, video.verifiedFrames()), progress);
}

} // namespace kinemark
