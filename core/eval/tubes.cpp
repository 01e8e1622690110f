#include "eval/action_matching.h"

namespace kinemark {
namespace {

/// A box for each frame; an empty one where the person has none.
struct Path {
    std::vector<Box> boxes;
    QRectF ground;
};

std::vector<Path> addTubes(const Annotations& labels, std::optional<double> leastConfidence, std::vector<Deed>& deeds)
{
    std::vector<Path> paths;
    for (const Action& action : labels.actions) {
        const Track* actor = action.actor ? labels.find(*action.actor) : nullptr;
        if (actor == nullptr || std::optional(action.confidence.value_or(1)) < leastConfidence) {
            continue;
        }
        Path& path = paths.emplace_back(Path{std::vector<Box>(action.frames.length())});
        actor->boxes.forEachShape(action.frames, [&](Frame frame, const Box& box, const auto&) {
            path.boxes[frame - action.frames.first] = box;
            path.ground |= box.rect();
        });
        deeds.push_back({{actor->id, actor->header.number, {}, action.id, action.actionClass},
                         action.frames,
                         path.boxes[path.boxes.size() / 2].rect(),
                         action.confidence.value_or(1)});
    }
    return paths;
}

ClipTally tallyTubes(const EvaluatedClip& clip, int place, const Schema& schema, const Settings& settings)
{
    DeedGroup group;
    const Annotations predicted = clip.predicted.value_or(Annotations());
    const std::vector<Path> truths = addTubes(clip.truth, {}, group.truths);
    const std::vector<Path> predictions =
        addTubes(settings.isAgreement ? predicted : keysOnly(predicted), settings.leastConfidence, group.predictions);
    for (std::size_t prediction = 0; prediction < predictions.size(); ++prediction) {
        const FrameRange own = group.predictions[prediction].frames;
        std::vector<Overlap>& overlaps = group.overlaps.emplace_back();
        for (std::size_t truth = 0; truth < truths.size(); ++truth) {
            const FrameRange other = group.truths[truth].frames;
            const FrameRange shared = own.intersected(other);
            if (shared.isEmpty() || !truths[truth].ground.intersects(predictions[prediction].ground)) {
                continue;
            }
            double sum = 0;
            for (Frame frame = shared.first; frame < shared.end; ++frame) {
                sum += intersectionOverUnion(truths[truth].boxes[frame - other.first],
                                             predictions[prediction].boxes[frame - own.first]);
            }
            // MultiSports measures time from the first frame to the last, and has no answer for two single frames.
            const int whole = own.united(other).length() - 1;
            overlaps.push_back(
                {static_cast<int>(truth), whole > 0 ? (shared.length() - 1.0) / whole : 1, sum / shared.length()});
        }
    }
    DeedMatcher matcher(clip, place, schema, settings);
    matcher.add(group);
    return matcher.finish();
}

/// The area under the envelope of this kind's share among the guesses so far, against recall.
double errorShareOf(const Tally& tally, MistakeKind kind)
{
    std::vector<double> shares;
    double count = 0;
    for (const Guess& guess : tally.guesses) {
        count += guess.kind == kind ? 1 : 0;
        shares.push_back(count / static_cast<double>(shares.size() + 1));
    }
    double best = 0;
    double area = 0;
    for (std::size_t place = shares.size(); place-- > 0;) {
        best = std::max(best, shares[place]);
        area += tally.guesses[place].kind == MistakeKind::Ignored ? best / tally.truths[0] : 0;
    }
    return area;
}

Metrics tubeMetrics(Tallies tallies, bool isOverall, const Schema& schema, const Settings& settings)
{
    Metrics metrics;
    for (const double overlap : {0.2, 0.5}) {
        metrics.append({nameAt("video-mAP", overlap), meanPrecision(tallies, bitOf(overlap))});
    }
    metrics += Metrics{{"video-mAP@0.05:0.45", meanPrecisionOver(tallies, 0.05, 0.45)},
                       {"video-mAP@0.10:0.90", meanPrecisionOver(tallies, 0.1, 0.9, 2)},
                       {"video-mAP@0.50:0.95", meanPrecisionOver(tallies, 0.5, 0.95)}};
    // MultiSports' table of errors also has the classes without any truth in its mean.
    const auto labelled =
        static_cast<double>(std::ranges::count_if(tallies, [](const Tally* tally) { return tally->truths[0] > 0; }));
    const auto all = static_cast<double>(std::ranges::count_if(
        schema.classes, [](const ActionClass& each) { return !isLeftOutByMultiSports(each.fullName()); }));
    const auto overClasses = [&](const std::function<double(const Tally&)>& measure) {
        const auto mean = meanOver(tallies, measure);
        return mean && isOverall ? std::optional(*mean * labelled / all) : mean;
    };
    using enum MistakeKind;
    for (const auto& entry :
         {std::pair("ER", Repeat), std::pair("EN", False), std::pair("EL", Place), std::pair("EC", Class),
          std::pair("ET", Time), std::pair("ECT", ClassAndTime), std::pair("ECL", ClassAndPlace),
          std::pair("ETL", TimeAndPlace), std::pair("ECTL", ClassTimeAndPlace)}) {
        metrics.append(
            {entry.first, overClasses([&](const Tally& tally) { return errorShareOf(tally, entry.second); })});
    }
    const auto recall = overClasses([&](const Tally& tally) {
        return Curve(tally.guesses, tally.truths[0], {bitOf(settings.errorOverlap)}).recall();
    });
    return metrics << Metric{"EM", recall ? std::optional(1 - *recall) : std::nullopt};
}

} // namespace

Scorer tubeScorer()
{
    return {tallyTubes, tubeMetrics, bitOf(0.5)};
}

} // namespace kinemark
