#include "eval/action_matching.h"
#include "eval/sides.h"
#include <cmath>

namespace kinemark {
namespace {

constexpr std::array frameOverlaps{0.5, 0.6, 0.75};

DeedGroup groupOn(const Sides::OnFrame& now, const QList<QPolygonF>& regions, const Settings& settings)
{
    const bool isHieve = settings.rules == Rules::Hieve;
    DeedGroup group;
    std::vector<QRectF> truthBoxes;
    std::vector<QRectF> hiddenBoxes;
    std::vector<QRectF> predictedBoxes;
    for (const Instance& truth : now.truths) {
        if (isHieve && (!truth.key.shape.visible || isInside(truth.area().center(), regions))) {
            hiddenBoxes.push_back(truth.area());
        } else if (truth.actionClass) {
            truthBoxes.push_back(
                group.truths.emplace_back(Deed{subjectOf(truth), FrameRange::only(now.frame), truth.area()}).area);
        }
    }
    for (const Instance& predicted : now.predictions) {
        const auto bestAmong = [box = predicted.area()](const std::vector<QRectF>& boxes) {
            double best = 0;
            forEachOverlap({&box, 1}, boxes, [&](int, int, double overlap) { best = std::max(best, overlap); });
            return best;
        };
        const double hidden = bestAmong(hiddenBoxes);
        const bool isExcused = (hidden >= frameOverlaps.front() && hidden > bestAmong(truthBoxes)) ||
                               isInside(predicted.area().center(), regions);
        if (predicted.actionClass && !isExcused) {
            predictedBoxes.push_back(group.predictions
                                         .emplace_back(Deed{subjectOf(predicted), FrameRange::only(now.frame),
                                                            predicted.area(), predicted.key.confidence.value_or(1)})
                                         .area);
        }
    }
    group.overlaps.resize(predictedBoxes.size());
    forEachOverlap(predictedBoxes, truthBoxes,
                   [&](int row, int column, double overlap) { group.overlaps[row].push_back({column, 1, overlap}); });
    group.weight = std::pow(std::max<double>(1, static_cast<double>(truthBoxes.size())), settings.hieve.crowdExponent);
    return group;
}

ClipTally tallyFrames(const EvaluatedClip& clip, int place, const Schema& schema, const Settings& settings)
{
    const bool isHieve = settings.rules == Rules::Hieve;
    const int step = isHieve ? std::max(1, schema.actionGrid) : 1;
    const Sides sides(clip, settings);
    DeedMatcher matcher(clip, place, schema, settings, step);
    bool hasOthers = false;
    for (const Sides::OnFrame& now : sides.frames()) {
        if (now.frame.index % step == 0) {
            matcher.add(groupOn(now, isHieve ? sides.regionsOn(now.frame) : QList<QPolygonF>(), settings));
        } else {
            hasOthers = hasOthers || !now.predictions.empty();
        }
    }
    ClipTally result = matcher.finish();
    if (hasOthers) {
        result.notes.append(filled(Tr::tr("These rules score only the frames that are multiples of %1. Predictions on "
                                          "other frames were left out."),
                                   step));
    }
    return result;
}

Metrics frameMetrics(Tallies tallies, bool /*isOverall*/, const Schema& /*schema*/, const Settings& settings)
{
    Metrics metrics;
    std::vector<std::optional<double>> plain;
    std::vector<std::optional<double>> weighted;
    const bool isHieve = settings.rules == Rules::Hieve;
    for (const double overlap : frameOverlaps) {
        metrics.append({nameAt("frame-mAP", overlap), plain.emplace_back(meanPrecision(tallies, bitOf(overlap)))});
        weighted.push_back(isHieve ? meanPrecision(tallies, bitOf(overlap), true) : std::nullopt);
    }
    metrics.append({"frame-mAP", meanOf(plain)});
    return isHieve ? metrics << Metric{"wf-mAP", meanOf(weighted)} : metrics;
}

} // namespace

Scorer frameActionScorer()
{
    return {tallyFrames, frameMetrics, bitOf(0.5)};
}

} // namespace kinemark
