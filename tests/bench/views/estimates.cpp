#include "tests/bench/views/estimates.h"
#include "assist/motion_alignment.h"
#include "assist/motion_curve.h"
#include "formats/kinect_skeletons.h"
#include "project/checking.h"
#include "project/label_search.h"
#include "tests/bench/common/timings.h"
#include "views/counterparts.h"
#include "views/label_alignment.h"
#include <QProcess>
#include <QRandomGenerator>
#include <QTemporaryDir>

namespace kinemark::bench {
namespace {

QString spreadOf(const Timings& misses)
{
    return filled("median %1, 90th percentile %2 frames", qRound(misses.median()), qRound(misses.percentile(90)));
}

/// Each interval is taken out in turn, and its start foretold from the others.
void addHeldOutMisses(const TimedView& view, const TimedView& reference, std::map<QString, Timings>& misses)
{
    for (const auto& [id, theirs] : counterpartsOf(view, reference, farReach).ofFirst) {
        const Frame start = findById(view.intervals, id)->frames.first;
        TimedView rest = view;
        rest.intervals.removeIf([left = id](const Action& action) { return action.id == left; });
        std::vector<int> shifts;
        for (const auto& [other, its] : counterpartsOf(rest, reference, farReach).ofFirst) {
            shifts.push_back(findById(rest.intervals, other)->frames.first - its->frames.first);
        }
        rest.clip.view.alignment = estimateFromLabels(rest, reference).value().alignment;
        const QString camera = view.clip.name.right(1);
        misses[camera + ", no offset"].add(std::abs(start - theirs->frames.first));
        misses[camera + ", one offset"].add(std::abs(start - theirs->frames.first - medianOf(shifts)));
        misses[camera + ", the estimate"].add(std::abs(start - rest.frameFor(reference, theirs->frames.first)));
    }
}

/// Whether the check finds a fault that is planted in one view, with the offsets estimated afresh.
bool findsPlanted(CheckedClip clip, Rule rule, QRandomGenerator& dice)
{
    TimedView& own = clip.views.at(placeAmong(clip.id, clip.views));
    const qsizetype place = dice.bounded(own.intervals.size());
    Action& action = own.intervals[place];
    const Action planted = action;
    if (rule == Rule::ViewMissing) {
        own.intervals.removeAt(place);
    } else if (rule == Rule::ViewClass) {
        action.actionClass = ClassId{1};
    } else {
        action.frames.end = action.frames.end + 30;
    }
    std::ranges::for_each(clip.views, [](TimedView& view) { view.clip.view.alignment.reset(); });
    std::vector<Finding> findings;
    checkViews(clip, findings);
    return std::ranges::any_of(findings, [&](const Finding& finding) {
        return finding.rule == rule &&
               (finding.action == planted.id ||
                (!finding.action && finding.message.contains(clip.schema.nameOf(planted.actionClass))));
    });
}

struct Outcomes {
    int right = 0;
    int wrong = 0;
    int refused = 0;

    void add(const std::vector<float>& motion, const std::vector<float>& other, std::optional<int> truth)
    {
        TimedView view{{.framesPerSecond = nominalRate}};
        const TimedView reference = view;
        const auto estimate = estimateFromMotion(view, motion, reference, other);
        view.clip.view.alignment = estimate ? std::optional(estimate->alignment) : std::nullopt;
        const Frame middle{static_cast<int>(motion.size() / 2)};
        ++(!estimate                                                                    ? refused
           : truth && std::abs(reference.frameFor(view, middle) - middle - *truth) <= 2 ? right
                                                                                        : wrong);
    }
    QString text() const { return filled("%1 within 2 frames, %2 wrong, %3 refused", right, wrong, refused); }
};

Result<std::vector<float>> motionThrough(const QString& path, const QString& filter)
{
    const QTemporaryDir folder;
    QProcess::execute("ffmpeg", {"-v", "error", "-i", path, "-vf", filter + ",scale=320:240", "-fps_mode",
                                 "passthrough", folder.filePath("cut.mp4")});
    ASSIGN_OR_RETURN(const auto video,
                     Video::open(folder.filePath("cut.mp4"), DiskCache(folder.path(), DiskCache::defaultLimit)));
    return motionIn(*video);
}

/// As a second sensor would see them: turned, and with 1 cm of noise.
Bodies seenAgain(Bodies bodies, QRandomGenerator& dice)
{
    const auto noise = [&] { return static_cast<float>(dice.bounded(0.035) - 0.0175); };
    for (BodyFrame& frame : bodies) {
        for (auto& body : frame) {
            for (SpacePoint& joint : body ? std::span<SpacePoint>(*body) : std::span<SpacePoint>()) {
                joint = {joint.z + noise(), joint.y + noise(), noise() - joint.x};
            }
        }
    }
    return bodies;
}

} // namespace

Result<> reportLabelEstimates(const QString& folder)
{
    ASSIGN_OR_RETURN(const LooseLabels loose, readLooseLabels({{folder}}));
    std::map<QString, Timings> misses;
    std::map<QString, std::array<int, 2>> planted;
    QRandomGenerator dice(1);
    for (const CheckedClip& clip : checkedClipsOf(loose)) {
        const TimedView& view = clip.views.at(placeAmong(clip.id, clip.views));
        if (const TimedView& reference = clip.views[referencePlace(clip.views)]; &view != &reference) {
            addHeldOutMisses(view, reference, misses);
        }
        for (int round = 0; round < 9; ++round) {
            const Rule rule = std::array{Rule::ViewMissing, Rule::ViewClass, Rule::ViewBoundary}.at(round % 3);
            ++planted[keywordOf(rule)].at(findsPlanted(clip, rule, dice) ? 0 : 1);
        }
    }
    for (const auto& [title, each] : misses) {
        report(qUtf8Printable("Held-out start, " + title), spreadOf(each));
    }
    for (const auto& [rule, counts] : planted) {
        report(qUtf8Printable("Planted " + rule), filled("%1 of %2 found", counts[0], counts[0] + counts[1]));
    }
    return {};
}

Result<> reportMotionEstimates(const QStringList& paths)
{
    QRandomGenerator dice(2);
    std::map<QString, Outcomes> outcomes;
    std::vector<std::vector<float>> strangers;
    for (const QString& path : paths) {
        const bool isSkeletons = isLabelFile(path);
        ASSIGN_OR_RETURN(const Bodies bodies, isSkeletons ? loadSkeletons(path) : Bodies());
        ASSIGN_OR_RETURN(const auto left,
                         isSkeletons ? motionOf(bodies) : motionThrough(path, "crop=iw*0.8:ih*0.9:0:0"));
        ASSIGN_OR_RETURN(const auto right,
                         isSkeletons ? motionOf(seenAgain(bodies, dice))
                                     : motionThrough(path, "crop=iw*0.8:ih*0.9:iw*0.2:ih*0.1,hflip,eq=gamma=1.3"));
        const auto length = static_cast<int>(left.size());
        for (int round = 0; round < 10; ++round) {
            const int skipped = dice.bounded(length / 3);
            const int otherSkipped = dice.bounded(length / 3);
            const std::vector<float> cut(right.begin() + skipped, right.end() - dice.bounded(length / 6));
            outcomes[isSkeletons ? "Skeletons" : "Videos"].add(cut, {left.begin() + otherSkipped, left.end()},
                                                               skipped - otherSkipped);
            for (const std::vector<float>& stranger : strangers) {
                outcomes["Unrelated pairs"].add(cut, stranger, std::nullopt);
            }
        }
        strangers.push_back(left);
    }
    for (const auto& [title, each] : outcomes) {
        report(qUtf8Printable(title), each.text());
    }
    return {};
}

} // namespace kinemark::bench
