#pragma once

#include "model/annotations.h"
#include "model/catalog.h"

namespace kinemark {

enum class Task { Tracking, Pose, PoseTracking, FrameActions, Tubes, Intervals };
/// Whose evaluator to follow, quirks and all.
enum class Rules { Mot15, Mot17, Mot20, Hieve, Coco, CrowdPose, PoseTrack, MultiSports, Standard, PkuMmd };

/// The stable words for scripts, and the translated ones for the window.
QString keywordOf(Task task);
QString keywordOf(Rules rules);
QString titleOf(Task task);
QString titleOf(Rules rules);
QList<Task> allTasks();
QList<Rules> rulesOf(Task task);

/// What HiEve has not published.
struct HieveParameters {
    double gamma = 2;           ///< In w-MOTA, a switch in a track with gaps costs this much.
    double headShare = 0.12;    ///< PCKh's head size, as a share of the box's diagonal, where there is no head box.
    double crowdExponent = 0.5; ///< In wf-mAP a frame weighs its number of people to this power.

    bool operator==(const HieveParameters&) const = default;
};

struct Settings {
    Task task = Task::Tracking;
    Rules rules = Rules::Mot15;
    std::optional<double> leastConfidence; ///< Predictions below it are left out.
    double errorOverlap = 0.5;             ///< At which actions are told into kinds of error. A multiple of 0.05.
    bool isAgreement = false; ///< The predictions are another person's labels: interpolated, and not where invisible.
    bool listsMistakes = false;
    HieveParameters hieve;

    bool operator==(const Settings&) const = default;
};

struct EvaluatedClip {
    Clip clip;
    Annotations truth;
    std::optional<Annotations> predicted; ///< Empty if there is no file or layer for it.
};

/// The tasks that both sides have something for, the likeliest first.
QList<Task> tasksFor(std::span<const EvaluatedClip> clips, const Schema& schema);
/// From the clips' names, what their files held, and the skeleton. `isHieve` if the labels are in its files or preset.
Rules usualRules(Task task, std::span<const EvaluatedClip> clips, const Schema& schema, bool isHieve);
/// That of the first pose. One without joints if there is none.
const Skeleton& skeletonIn(const Annotations& labels, const Schema& schema);

/// Predictions exist on their keys alone: interpolating would raise their scores.
Annotations keysOnly(Annotations predicted);
/// A shape without a confidence has its tube's; else 1, or 0 if its file flagged it so.
double confidenceOf(const Key<Box>& key, std::optional<double> ofTube = std::nullopt);

} // namespace kinemark
