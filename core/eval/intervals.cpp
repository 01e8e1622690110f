#include "eval/action_matching.h"

namespace kinemark {
namespace {

constexpr double pkuClassCount = 51;

/// In seconds if both were given so, which is finer than frames.
double overlapInTime(const Action& first, const Action& second)
{
    const bool areTimed = first.hasExactSeconds() && second.hasExactSeconds();
    const auto spanOf = [&](const Action& action) {
        return areTimed && action.seconds
                   ? std::pair(action.seconds->start, action.seconds->end)
                   : std::pair<double, double>(action.frames.first.index, action.frames.end.index);
    };
    const auto one = spanOf(first);
    const auto other = spanOf(second);
    const double shared = std::min(one.second, other.second) - std::max(one.first, other.first);
    return shared > 0 ? shared / ((one.second - one.first) + (other.second - other.first) - shared) : 0;
}

std::vector<const Action*> addIntervals(const Annotations& labels, std::optional<double> leastConfidence,
                                        std::vector<Deed>& deeds)
{
    std::vector<const Action*> intervals;
    for (const Action& action : labels.actions) {
        if (!action.actor && !(std::optional(action.confidence.value_or(1)) < leastConfidence)) {
            intervals.push_back(&action);
            deeds.push_back({{.action = action.id, .actionClass = action.actionClass},
                             action.frames,
                             {},
                             action.confidence.value_or(1)});
        }
    }
    return intervals;
}

ClipTally tallyIntervals(const EvaluatedClip& clip, int place, const Schema& schema, const Settings& settings)
{
    DeedGroup group;
    const Annotations predicted = clip.predicted.value_or(Annotations());
    const std::vector<const Action*> truths = addIntervals(clip.truth, {}, group.truths);
    for (const Action* prediction : addIntervals(predicted, settings.leastConfidence, group.predictions)) {
        std::vector<Overlap>& overlaps = group.overlaps.emplace_back();
        const FrameRange near{prediction->frames.first - 1, prediction->frames.end + 1};
        for (std::size_t truth = 0; truth < truths.size(); ++truth) {
            if (const double overlap =
                    group.truths[truth].frames.overlaps(near) ? overlapInTime(*truths[truth], *prediction) : 0;
                overlap > 0) {
                overlaps.push_back({static_cast<int>(truth), overlap, 1});
            }
        }
    }
    DeedMatcher matcher(clip, place, schema, settings);
    matcher.add(group);
    return matcher.finish();
}

/// PKU-MMD's script reads the precision one rank before each match.
double pkuPrecision(std::span<const Guess> ranked, double truths, int bit)
{
    const std::uint32_t mask = 1U << bit;
    auto hits = static_cast<double>(
        std::ranges::count_if(ranked, [&](const Guess& guess) { return (guess.hits & mask) != 0; }));
    double best = ranked.empty() ? 0 : hits / static_cast<double>(ranked.size());
    double area = 0;
    for (std::size_t earlier = ranked.size(); earlier-- > 0;) {
        const bool isHit = (ranked[earlier].hits & mask) != 0;
        hits -= isHit ? 1 : 0;
        if (isHit || (ranked[earlier].repeats & mask) != 0) {
            best = std::max(best, earlier > 0 ? hits / static_cast<double>(earlier) : 0);
        }
        area += isHit ? best / truths : 0;
    }
    return area;
}

Metrics intervalMetrics(Tallies tallies, bool isOverall, const Schema& /*schema*/, const Settings& settings)
{
    const bool isPku = settings.rules == Rules::PkuMmd;
    Tally pooled;
    for (const Tally* tally : tallies) {
        pooled += *tally;
    }
    pooled.rank();
    std::map<std::int32_t, Tally> byClip;
    for (const Guess& guess : pooled.guesses) {
        byClip[guess.clip].guesses.push_back(guess);
    }
    std::vector<const Tally*> clips;
    for (const auto& [clip, count] : pooled.truthsByClip) {
        byClip[clip].truths[0] = count;
        clips.push_back(&byClip[clip]);
    }
    const std::array<const Tally*, 1> whole{&pooled};
    const auto precisionOf = [&](Tallies some, int bit) {
        return isPku ? meanOver(some,
                                [&](const Tally& tally) { return pkuPrecision(tally.guesses, tally.truths[0], bit); })
                     : meanPrecision(some, bit);
    };
    const auto overBits = [&](Tallies some, double first, double last) {
        std::vector<std::optional<double>> values;
        for (int bit = bitOf(first); bit <= bitOf(last); ++bit) {
            values.push_back(precisionOf(some, isPku ? productBitOf(bit) : bit));
        }
        return meanOf(values);
    };
    const auto labelled =
        static_cast<double>(std::ranges::count_if(tallies, [](const Tally* tally) { return tally->truths[0] > 0; }));
    Metrics metrics;
    for (const double overlap : {0.5, 0.1, 0.3, 0.4, 0.6, 0.7, 0.75, 0.95}) {
        const int bit = bitOf(overlap);
        const auto byAction = precisionOf(tallies, bit);
        const auto balance = meanOver(whole, [&](const Tally& tally) {
            const Curve curve(tally.guesses, tally.truths[0], {bit});
            return curve.recall() > 0 ? 2 * curve.precision() * curve.recall() / (curve.precision() + curve.recall())
                                      : 0;
        });
        metrics += Metrics{
            {nameAt("mAP", overlap), byAction},
            {nameAt("F1", overlap), balance},
            {nameAt("AP", overlap), precisionOf(whole, bit)},
            {nameAt("mAPa", overlap), byAction && isPku && isOverall ? *byAction * labelled / pkuClassCount : byAction},
            {nameAt("mAPv", overlap), precisionOf(clips, bit)}};
    }
    metrics.insert(5, {"2D-AP", overBits(whole, 0.05, 1)});
    metrics.insert(6, {"mAP", overBits(tallies, 0.5, 0.95)});
    return metrics;
}

} // namespace

Scorer intervalScorer()
{
    return {tallyIntervals, intervalMetrics, bitOf(0.5)};
}

} // namespace kinemark
