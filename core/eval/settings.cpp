#include "eval/settings.h"
#include "formats/presets.h"
#include "stats/counts.h"
#include <array>
#include <set>

namespace kinemark {
namespace {

bool hasMotClasses(const Annotations& labels)
{
    return std::ranges::any_of(labels.tracks, [](const Track& track) {
        const Extras extras = track.boxes.isEmpty() ? Extras() : track.boxes.keys().first().extras;
        return extras.value(ExtraName::MotClass) || extras.value(ExtraName::MotVisibility);
    });
}

Rules trackingRules(std::span<const EvaluatedClip> clips, bool isHieve)
{
    const auto anyIsNamed = [&](const char* part) {
        return std::ranges::any_of(
            clips, [&](const EvaluatedClip& each) { return each.clip.name.contains(part, Qt::CaseInsensitive); });
    };
    if (anyIsNamed("MOT20")) {
        return Rules::Mot20;
    }
    if (anyIsNamed("MOT16") || anyIsNamed("MOT17") ||
        std::ranges::any_of(clips, hasMotClasses, &EvaluatedClip::truth)) {
        return Rules::Mot17;
    }
    const auto anyCountsFrom = [&](int first) {
        return std::ranges::any_of(clips,
                                   [&](const EvaluatedClip& each) { return each.clip.firstFrameInFiles == first; });
    };
    // Labels from a MOT file keep its rules, whatever the project's preset.
    return anyCountsFrom(0) || (isHieve && !anyCountsFrom(1)) ? Rules::Hieve : Rules::Mot15;
}

Rules poseRules(std::span<const EvaluatedClip> clips, const Schema& schema)
{
    const auto posed = std::ranges::find_if(
        clips, [&](const EvaluatedClip& each) { return !skeletonIn(each.truth, schema).joints.isEmpty(); });
    for (const auto& [name, rules] : {std::pair("hieve", Rules::Hieve), std::pair("posetrack", Rules::PoseTrack),
                                      std::pair("crowdpose", Rules::CrowdPose)}) {
        if (posed != clips.end() && !standardSkeleton(name).placesIn(skeletonIn(posed->truth, schema)).contains(-1)) {
            return rules;
        }
    }
    return Rules::Coco;
}

template <class Shape> void unlink(Channel<Shape>& channel)
{
    QList<Key<Shape>> bridging;
    const Key<Shape>* last = nullptr;
    for (const Key<Shape>& key : channel.keys()) {
        if (last != nullptr && last->next == Link::Linear && last->frame + 1 != key.frame) {
            bridging.emplaceBack(*last).next = Link::Gap;
        }
        last = &key;
    }
    for (const Key<Shape>& key : std::as_const(bridging)) {
        channel.put(key);
    }
}

QList<Task> tasksIn(const Annotations& labels, const Schema& schema, bool isTruth)
{
    const bool hasPoses = !skeletonIn(labels, schema).joints.isEmpty();
    const bool hasTubes =
        std::ranges::any_of(labels.actions, [](const Action& action) { return action.actor.has_value(); });
    const bool hasActors =
        std::ranges::any_of(labels.detections, [](const Detection& each) { return each.actionClass.has_value(); });
    const bool hasTracks = !labels.tracks.isEmpty();
    // Each of a data set's tubes has a person of its own, whom nobody means to track.
    const bool areOnlyActors = !isTruth && (hasActors || (hasTubes && labels.actions.size() == labels.tracks.size()));
    QList<Task> tasks;
    for (const auto& [task, isThere] :
         {std::pair(Task::Tracking, labels.hasShapes() && !areOnlyActors && (hasTracks || !hasPoses)),
          std::pair(Task::Pose, hasPoses), std::pair(Task::PoseTracking, hasPoses && hasTracks),
          std::pair(Task::FrameActions, hasTubes || hasActors), std::pair(Task::Tubes, hasTubes),
          std::pair(Task::Intervals,
                    std::ranges::any_of(labels.actions, [](const Action& action) { return !action.actor; }))}) {
        tasks += isThere ? QList{task} : QList<Task>();
    }
    return tasks;
}

} // namespace

QString keywordOf(Task task)
{
    return std::array{"tracking", "pose", "pose-tracking", "frame-actions", "tubes", "intervals"}.at(
        static_cast<std::size_t>(task));
}

QString keywordOf(Rules rules)
{
    return std::array{"mot15",     "mot17",     "mot20",       "hieve",    "coco",
                      "crowdpose", "posetrack", "multisports", "standard", "pku-mmd"}
        .at(static_cast<std::size_t>(rules));
}

QString titleOf(Task task)
{
    return std::array{Tr::tr("Tracking"),      Tr::tr("Pose"),  Tr::tr("Pose tracking"),
                      Tr::tr("Frame actions"), Tr::tr("Tubes"), Tr::tr("Intervals")}
        .at(static_cast<std::size_t>(task));
}

QString titleOf(Rules rules)
{
    return std::array{"MOT15",     "MOT17",     "MOT20",       "HiEve",       "COCO",
                      "CrowdPose", "PoseTrack", "MultiSports", "ActivityNet", "PKU-MMD"}
        .at(static_cast<std::size_t>(rules));
}

QList<Task> allTasks()
{
    return {Task::Tracking, Task::Pose, Task::PoseTracking, Task::Tubes, Task::FrameActions, Task::Intervals};
}

QList<Rules> rulesOf(Task task)
{
    using enum Rules;
    return std::array<QList<Rules>, 6>{{{Mot15, Mot17, Mot20, Hieve},
                                        {Coco, CrowdPose, PoseTrack, Hieve},
                                        {PoseTrack, Hieve},
                                        {MultiSports, Hieve},
                                        {MultiSports},
                                        {Standard, PkuMmd}}}
        .at(static_cast<std::size_t>(task));
}

const Skeleton& skeletonIn(const Annotations& labels, const Schema& schema)
{
    static const Skeleton none;
    const auto track = std::ranges::find_if(labels.tracks, [](const Track& each) { return !each.poses.isEmpty(); });
    if (track != labels.tracks.end()) {
        return schema.skeletonOf(track->header.label);
    }
    const auto detection =
        std::ranges::find_if(labels.detections, [](const Detection& each) { return each.pose.isSeen(); });
    return detection != labels.detections.end() ? schema.skeletonOf(detection->label) : none;
}

QList<Task> tasksFor(std::span<const EvaluatedClip> clips, const Schema& schema)
{
    std::set<Task> labelled;
    std::set<Task> predicted;
    for (const EvaluatedClip& each : clips) {
        std::ranges::copy(tasksIn(each.truth, schema, true), std::inserter(labelled, labelled.end()));
        std::ranges::copy(tasksIn(each.predicted.value_or(Annotations()), schema, false),
                          std::inserter(predicted, predicted.end()));
    }
    QList<Task> tasks = allTasks();
    tasks.removeIf([&](Task task) { return !labelled.contains(task) || !predicted.contains(task); });
    return tasks;
}

Rules usualRules(Task task, std::span<const EvaluatedClip> clips, const Schema& schema, bool isHieve)
{
    if (task == Task::Tracking) {
        return trackingRules(clips, isHieve);
    }
    return task == Task::Pose ? poseRules(clips, schema) : rulesOf(task).first();
}

Annotations keysOnly(Annotations predicted)
{
    for (Track& track : predicted.tracks) {
        unlink(track.boxes);
        unlink(track.poses);
    }
    return predicted;
}

double confidenceOf(const Key<Box>& key, std::optional<double> ofTube)
{
    return key.confidence.value_or(ofTube.value_or(key.shape.visible ? 1 : 0));
}

} // namespace kinemark
