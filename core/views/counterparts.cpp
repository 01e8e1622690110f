#include "views/counterparts.h"
#include <cmath>

namespace kinemark {
namespace {

/// An interval in the recording's seconds.
struct Stretch {
    const Action* action = nullptr;
    double start = 0;
    double end = 0;

    double middle() const { return (start + end) / 2; }
};

using Stretches = std::vector<Stretch>;

/// By their middles, without those in `paired`.
Stretches stretchesOf(const TimedView& view, const std::map<ActionId, const Action*>& paired)
{
    Stretches stretches;
    for (const Action& action : view.intervals) {
        if (!paired.contains(action.id)) {
            stretches.push_back({&action, view.momentOf(action.frames.first), view.momentOf(action.frames.end)});
        }
    }
    std::ranges::stable_sort(stretches, {}, &Stretch::middle);
    return stretches;
}

/// Negative for a gap.
double overlapOf(const Stretch& one, const Stretch& other)
{
    return std::min(one.end, other.end) - std::max(one.start, other.start);
}

template <class Test> void pairUp(const Stretches& first, const Stretches& second, Test mayPair, Counterparts& pairs)
{
    // Only the nearest few are tried, which keeps a pile of long intervals from costing its square.
    constexpr std::ptrdiff_t neighbours = 6;
    struct Candidate {
        double distance;
        const Action* first;
        const Action* second;
    };
    std::vector<Candidate> candidates;
    for (const Stretch& own : first) {
        const std::ptrdiff_t near =
            std::ranges::lower_bound(second, own.middle(), {}, &Stretch::middle) - second.begin();
        for (auto place = std::max<std::ptrdiff_t>(0, near - neighbours);
             place < std::min(near + neighbours, std::ssize(second)); ++place) {
            if (const Stretch& other = second[place]; mayPair(own, other)) {
                candidates.push_back(
                    {std::abs(own.start - other.start) + std::abs(own.end - other.end), own.action, other.action});
            }
        }
    }
    std::ranges::stable_sort(candidates, {}, &Candidate::distance);
    for (const Candidate& candidate : candidates) {
        if (!pairs.ofFirst.contains(candidate.first->id) && !pairs.ofSecond.contains(candidate.second->id)) {
            pairs.ofFirst.emplace(candidate.first->id, candidate.second);
            pairs.ofSecond.emplace(candidate.second->id, candidate.first);
        }
    }
}

} // namespace

Counterparts counterpartsOf(const TimedView& first, const TimedView& second, double reach)
{
    std::map<ClassId, std::array<Stretches, 2>> byClass;
    for (const std::size_t side : {0, 1}) {
        for (const Stretch& stretch : stretchesOf(side == 0 ? first : second, {})) {
            byClass[stretch.action->actionClass].at(side).push_back(stretch);
        }
    }
    Counterparts pairs;
    const auto isNear = [reach](const Stretch& one, const Stretch& other) {
        return overlapOf(one, other) > 1e-6 - reach;
    };
    for (const auto& [actionClass, sides] : byClass) {
        pairUp(sides[0], sides[1], isNear, pairs);
    }
    const auto mostlyOverlaps = [](const Stretch& one, const Stretch& other) {
        return overlapOf(one, other) > 0.5 * std::max(one.end - one.start, other.end - other.start);
    };
    pairUp(stretchesOf(first, pairs.ofFirst), stretchesOf(second, pairs.ofSecond), mostlyOverlaps, pairs);
    return pairs;
}

} // namespace kinemark
