#include "views/label_alignment.h"
#include "views/counterparts.h"
#include <cmath>

namespace kinemark {
namespace {

/// Of an even number, the middle one that is nearer to `likely`.
double medianNear(std::vector<double> values, double likely)
{
    std::ranges::sort(values);
    const double lower = values[(values.size() - 1) / 2];
    const double upper = values[values.size() / 2];
    return std::abs(lower - likely) <= std::abs(upper - likely) ? lower : upper;
}

std::vector<const Action*> byStart(const QList<Action>& intervals)
{
    std::vector<const Action*> sorted;
    std::ranges::transform(intervals, std::back_inserter(sorted), [](const Action& action) { return &action; });
    std::ranges::stable_sort(sorted, {}, [](const Action* action) { return action->frames.first; });
    return sorted;
}

/// The middles of intervals that could be the same action: a sample of the view's, each with those of its class that
/// are about as far through the reference.
QList<Tie> possibleMatches(const TimedView& view, const TimedView& reference)
{
    constexpr std::ptrdiff_t mostSampled = 64;
    constexpr std::ptrdiff_t mostPartners = 64;
    std::map<ClassId, std::vector<double>> partners;
    for (const Action* action : byStart(reference.intervals)) {
        partners[action->actionClass].push_back(
            (reference.momentOf(action->frames.first) + reference.momentOf(action->frames.end)) / 2);
    }
    const std::vector<const Action*> own = byStart(view.intervals);
    QList<Tie> matches;
    for (std::ptrdiff_t place = 0; place < std::ssize(own); place += 1 + std::ssize(own) / mostSampled) {
        const FrameRange frames = own[place]->frames;
        const std::vector<double>& moments = partners[own[place]->actionClass];
        const auto first =
            std::max<std::ptrdiff_t>(0, place * std::ssize(moments) / std::ssize(own) - mostPartners / 2);
        for (auto other = first; other < std::min(first + mostPartners, std::ssize(moments)); ++other) {
            matches.push_back(
                {(view.clock.secondsAt(frames.first) + view.clock.secondsAt(frames.end)) / 2, moments[other]});
        }
    }
    return matches;
}

/// The line that the most matches lie near. Speeds are tried from the reference's outwards, and each step away must
/// earn its place.
Alignment likeliestLine(const QList<Tie>& matches, const Alignment& usual)
{
    constexpr double window = 1;
    constexpr double mostDrift = 0.35;
    constexpr int mostSteps = 150;
    const double step = window / std::max(1.0, matches.back().seconds - matches.front().seconds);
    Alignment best = usual;
    double bestSupport = 0;
    std::vector<double> starts(matches.size());
    for (int turn = 0; turn <= 2 * mostSteps; ++turn) {
        const int steps = (turn + 1) / 2;
        if (steps * step > mostDrift) {
            break;
        }
        const double pace = usual.pace * (1 + (turn % 2 == 0 ? steps : -steps) * step);
        std::ranges::transform(matches, starts.begin(),
                               [pace](Tie match) { return match.moment - pace * match.seconds; });
        std::ranges::sort(starts);
        for (std::size_t first = 0, end = 0; first < starts.size(); ++first) {
            while (end < starts.size() && starts[end] - starts[first] <= window) {
                ++end;
            }
            const double start = starts[(first + end) / 2];
            // Between equals, the tighter and then the smaller offset.
            const double support = static_cast<double>(end - first) - (turn > 0 ? 1.5 : 0) -
                                   0.1 * (starts[end - 1] - starts[first]) - 1e-4 * std::abs(start - usual.momentAt(0));
            if (turn + first == 0 || support > bestSupport) {
                bestSupport = support;
                best = {{{0, start}}, pace};
            }
        }
    }
    return best;
}

/// Both ends of each interval that has a counterpart of its class, by time.
QList<Tie> endsThatMatch(const TimedView& view, const TimedView& reference)
{
    const Counterparts pairs = counterpartsOf(view, reference, nearReach);
    QList<Tie> ends;
    for (const Action* action : byStart(view.intervals)) {
        if (const auto pair = pairs.ofFirst.find(action->id);
            pair != pairs.ofFirst.end() && pair->second->actionClass == action->actionClass) {
            ends.push_back(
                {view.clock.secondsAt(action->frames.first), reference.momentOf(pair->second->frames.first)});
            ends.push_back({view.clock.secondsAt(action->frames.end), reference.momentOf(pair->second->frames.end)});
        }
    }
    return ends;
}

struct FittedLine {
    Alignment line;
    double spread = 0; ///< In seconds.
};

FittedLine fitted(const Alignment& line, const QList<Tie>& ends)
{
    std::vector<double> misses;
    std::ranges::transform(ends, std::back_inserter(misses),
                           [&](Tie end) { return std::abs(end.moment - line.momentAt(end.seconds)); });
    return {line, medianNear(misses, 0)};
}

FittedLine lineWithPace(const QList<Tie>& ends, double pace, double usualStart)
{
    std::vector<double> values;
    std::ranges::transform(ends, std::back_inserter(values),
                           [pace](Tie end) { return end.moment - pace * end.seconds; });
    const double start = medianNear(values, usualStart);
    return fitted({{{0, start}}, pace, AlignedBy::Labels}, ends);
}

/// Medians throughout, so that a few careless ends move nothing.
FittedLine lineThrough(const QList<Tie>& ends, const Alignment& usual, double period)
{
    constexpr qsizetype fewestForDrift = 8;
    FittedLine shifted = lineWithPace(ends, usual.pace, usual.momentAt(0));
    std::vector<double> paces;
    for (qsizetype early = 0; ends.size() >= fewestForDrift && early < ends.size() / 2; ++early) {
        if (const Tie late = ends[early + ends.size() / 2]; late.seconds > ends[early].seconds) {
            paces.push_back((late.moment - ends[early].moment) / (late.seconds - ends[early].seconds));
        }
    }
    if (paces.empty()) {
        return shifted;
    }
    const double pace =
        std::clamp(medianNear(paces, usual.pace), usual.pace * Alignment::slowest, usual.pace * Alignment::fastest);
    const FittedLine stretched = lineWithPace(ends, pace, usual.momentAt(0));
    const bool isClearlyBetter =
        stretched.spread < 0.7 * shifted.spread && shifted.spread - stretched.spread > 2 * period;
    return isClearlyBetter ? stretched : shifted;
}

/// With a tie for every few intervals, for a camera whose rate wandered. Empty unless that fits clearly better.
std::optional<FittedLine> bent(const FittedLine& straight, const QList<Tie>& ends, double period)
{
    constexpr qsizetype intervalsInTie = 5;
    const qsizetype intervals = ends.size() / 2;
    const qsizetype count = intervals / intervalsInTie;
    if (count < 3) {
        return std::nullopt;
    }
    QList<Tie> ties;
    for (qsizetype tie = 0; tie < count; ++tie) {
        const qsizetype first = 2 * (tie * intervals / count);
        const QList<Tie> near = ends.mid(first, 2 * ((tie + 1) * intervals / count) - first);
        const Alignment local = lineThrough(near, straight.line, period).line;
        // The outer ties lie at the outer ends, since little can be said of what is beyond them.
        const double seconds =
            tie == 0 ? near.first().seconds : near.at(tie + 1 < count ? near.size() / 2 : near.size() - 1).seconds;
        ties.append({near.at(near.size() / 2).seconds, local.momentAt(near.at(near.size() / 2).seconds)});
        if (seconds != ties.last().seconds) {
            ties.append({seconds, local.momentAt(seconds)});
        }
    }
    const Alignment line = Alignment::through(ties, AlignedBy::Labels);
    if (!line.isPlausible(straight.line.pace)) {
        return std::nullopt;
    }
    const FittedLine curved = fitted(line, ends);
    return curved.spread < 0.6 * straight.spread && straight.spread - curved.spread > 3 * period ? std::optional(curved)
                                                                                                 : std::nullopt;
}

} // namespace

std::optional<LabelEstimate> estimateFromLabels(const TimedView& view, const TimedView& reference)
{
    const QList<Tie> matches = possibleMatches(view, reference);
    if (matches.empty()) {
        return std::nullopt;
    }
    const double period = view.clock.secondsAt(Frame{1});
    TimedView moved = view;
    FittedLine best{likeliestLine(matches, reference.alignment())};
    QList<Tie> ends;
    // A better line finds more counterparts, and they give a better line.
    for (int round = 0; round < 3; ++round) {
        moved.clip.view.alignment = best.line;
        ends = endsThatMatch(moved, reference);
        if (ends.empty()) {
            return std::nullopt;
        }
        best = lineThrough(ends, reference.alignment(), period);
        best = bent(best, ends, period).value_or(best);
    }
    const auto matched = static_cast<int>(ends.size() / 2);
    if (qsizetype{2} * matched < std::min(view.intervals.size(), reference.intervals.size())) {
        return std::nullopt;
    }
    return LabelEstimate{best.line, matched, best.spread / best.line.pace / period};
}

std::size_t labelledReferenceOf(const Recording& views)
{
    const auto fitness = [&](const TimedView& view) {
        return std::tuple(!view.intervals.isEmpty(), &view == &views[referencePlace(views)],
                          view.clip.view.alignment.has_value());
    };
    return std::ranges::max_element(views, {}, fitness) - views.begin();
}

int alignTheRestByLabels(Recording& views)
{
    TimedView& reference = views[labelledReferenceOf(views)];
    int count = 0;
    for (TimedView& view : views) {
        if (const auto estimate =
                &view != &reference && !view.clip.view.alignment ? estimateFromLabels(view, reference) : std::nullopt) {
            view.clip.view.alignment = estimate->alignment;
            reference.clip.view.alignment =
                reference.clip.view.alignment.value_or(Alignment{.source = AlignedBy::Labels});
            ++count;
        }
    }
    return count;
}

} // namespace kinemark
