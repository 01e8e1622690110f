#include "eval/track_metrics.h"

namespace kinemark {
namespace {

std::int64_t pairKey(const TrackedFrame& frame, const Pairing& pair)
{
    return std::int64_t{frame.truths[pair.row].identity} << 32 | frame.predictions[pair.column].identity;
}

void countIn(std::vector<int>& lengths, std::span<const TrackedFrame::Member> members)
{
    for (const TrackedFrame::Member& member : members) {
        lengths.resize(std::max<std::size_t>(lengths.size(), member.identity + 1));
        ++lengths[member.identity];
    }
}

} // namespace

int Identities::of(const Instance& instance)
{
    if (instance.track == nullptr) {
        return m_count++;
    }
    const auto entry = m_tracks.try_emplace(instance.track, m_count);
    m_count += entry.second ? 1 : 0;
    return entry.first->second;
}

void ClearMatcher::match(Person& person, const TrackedFrame::Member& truth, const TrackedFrame::Member& predicted)
{
    if (person.lastIdentity >= 0 && person.lastIdentity != predicted.identity) {
        ++person.switches;
        Mistake mistake = mistakeAbout(MistakeKind::Switch, truth.instance, predicted.instance, m_part);
        mistake.before = person.lastMatch->frame();
        mistake.earlier = person.lastMatch->number;
        person.lastSwitch = m_log.add(std::move(mistake));
    } else if (person.lastSwitch) {
        m_log.lengthen(*person.lastSwitch, truth.instance->frame());
    }
    ++person.matched;
    person.stretches += person.lastRound + 1 == m_round ? 0 : 1;
    person.lastRound = m_round;
    person.lastIdentity = predicted.identity;
    person.lastMatch = predicted.instance;
}

void ClearMatcher::listUnmatched(const TrackedFrame& frame, std::span<const Pairing> matches)
{
    std::vector<bool> isFound(frame.truths.size());
    std::vector<bool> isTrue(frame.predictions.size());
    for (const Pairing& pair : matches) {
        isFound[pair.row] = true;
        isTrue[pair.column] = true;
    }
    for (std::size_t place = 0; place < isFound.size(); ++place) {
        if (!isFound[place]) {
            m_log.add(mistakeAbout(MistakeKind::Missed, frame.truths[place].instance, nullptr, m_part));
        }
    }
    for (std::size_t place = 0; place < isTrue.size(); ++place) {
        if (!isTrue[place]) {
            m_log.add(mistakeAbout(MistakeKind::False, nullptr, frame.predictions[place].instance, m_part));
        }
    }
}

void ClearMatcher::add(const TrackedFrame& frame, double least)
{
    constexpr double continuing = 1000;
    for (const TrackedFrame::Member& truth : frame.truths) {
        m_people.resize(std::max<std::size_t>(m_people.size(), truth.identity + 1));
        Person& person = m_people[truth.identity];
        ++person.seen;
        person.hasGap = person.hasGap || (person.lastSeen && *person.lastSeen + 1 != truth.instance->frame());
        person.lastSeen = truth.instance->frame();
    }
    std::vector<Pairing> similar;
    std::vector<Pairing> gains;
    for (const Pairing& pair : frame.similarities) {
        if (pair.gain >= least - roundingSlack) {
            const Person& person = m_people[frame.truths[pair.row].identity];
            const bool goesOn = person.lastIdentity == frame.predictions[pair.column].identity;
            // Of two people who last had the same number, py-motmetrics lets the first keep it.
            const double bonus = m_memory == Memory::LastMatch
                                     ? continuing * (goesOn ? 2 * continuing * continuing - continuing * pair.row : 1)
                                     : (goesOn && person.lastRound + 1 == m_round ? continuing : 0);
            similar.push_back(pair);
            gains.push_back({pair.row, pair.column, pair.gain + bonus});
        }
    }
    std::vector<Pairing> matches;
    for (const int place : bestPairings(gains)) {
        const Pairing& pair = matches.emplace_back(similar[place]);
        match(m_people[frame.truths[pair.row].identity], frame.truths[pair.row], frame.predictions[pair.column]);
        m_counts.similarity += pair.gain;
    }
    m_round += frame.truths.empty() || frame.predictions.empty() ? 0 : 1;
    m_counts.truths += static_cast<double>(frame.truths.size());
    m_counts.predictions += static_cast<double>(frame.predictions.size());
    m_counts.matches += static_cast<double>(matches.size());
    if (m_listsAll && m_log.isWanted()) {
        listUnmatched(frame, matches);
    }
}

TrackCounts ClearMatcher::finish()
{
    for (const Person& person : m_people) {
        if (person.seen == 0) {
            continue;
        }
        const double share = static_cast<double>(person.matched) / person.seen;
        ++(share > 0.8 ? m_counts.mostlyTracked : (share < 0.2 ? m_counts.mostlyLost : m_counts.partlyTracked));
        m_counts.switches += person.switches;
        m_counts.switchesInGapped += person.hasGap ? person.switches : 0;
        m_counts.fragments += std::max(0, person.stretches - 1);
    }
    return m_counts;
}

void countIdentity(std::span<const TrackedFrame> frames, double least, TrackCounts& counts)
{
    std::unordered_map<std::int64_t, std::size_t> places;
    std::vector<Pairing> shared;
    for (const TrackedFrame& frame : frames) {
        for (const Pairing& pair : frame.similarities) {
            if (pair.gain >= least - roundingSlack) {
                const auto entry = places.try_emplace(pairKey(frame, pair), shared.size());
                if (entry.second) {
                    shared.push_back({frame.truths[pair.row].identity, frame.predictions[pair.column].identity});
                }
                ++shared[entry.first->second].gain;
            }
        }
    }
    // A person can lose no more of their best partners to others than there are others. This keeps the table small when
    // every detection is an identity of its own.
    std::ranges::stable_sort(shared, {}, [](const Pairing& pair) { return std::pair(pair.row, -pair.gain); });
    const std::ptrdiff_t people = shared.empty() ? 0 : shared.back().row + 1;
    std::vector<Pairing> likely;
    for (std::ptrdiff_t place = 0; place < std::ssize(shared); ++place) {
        if (place < people || shared[place - people].row != shared[place].row) {
            likely.push_back(shared[place]);
        }
    }
    for (const int place : bestPairings(likely)) {
        counts.identityMatches += likely[place].gain;
    }
}

void countHota(std::span<const TrackedFrame> frames, TrackCounts& counts)
{
    struct Couple {
        double softMatches = 0;
        std::array<int, TrackCounts::alphaCount> matches{};
    };
    std::unordered_map<std::int64_t, Couple> couples;
    std::vector<int> truthLengths;
    std::vector<int> predictedLengths;
    for (const TrackedFrame& frame : frames) {
        countIn(truthLengths, frame.truths);
        countIn(predictedLengths, frame.predictions);
        std::vector<double> rowSums(frame.truths.size());
        std::vector<double> columnSums(frame.predictions.size());
        for (const Pairing& pair : frame.similarities) {
            rowSums[pair.row] += pair.gain;
            columnSums[pair.column] += pair.gain;
        }
        for (const Pairing& pair : frame.similarities) {
            couples[pairKey(frame, pair)].softMatches +=
                pair.gain / (rowSums[pair.row] + columnSums[pair.column] - pair.gain);
        }
    }
    const auto lengthsOf = [&](std::int64_t key) {
        return truthLengths[key >> 32] + predictedLengths[key & 0xffffffff];
    };
    for (const TrackedFrame& frame : frames) {
        std::vector<Pairing> gains = frame.similarities;
        for (Pairing& pair : gains) {
            const double soft = couples[pairKey(frame, pair)].softMatches;
            pair.gain *= soft / (lengthsOf(pairKey(frame, pair)) - soft);
        }
        for (const int place : bestPairings(gains)) {
            const Pairing& pair = frame.similarities[place];
            Couple& couple = couples[pairKey(frame, pair)];
            for (int alpha = 0; alpha < TrackCounts::alphaCount && pair.gain >= 0.05 * (alpha + 1) - roundingSlack;
                 ++alpha) {
                ++couple.matches.at(alpha);
                ++counts.hotaMatches.at(alpha);
                counts.localisation.at(alpha) += pair.gain;
            }
        }
    }
    for (const auto& [key, couple] : couples) {
        for (int alpha = 0; alpha < TrackCounts::alphaCount; ++alpha) {
            const double matches = couple.matches.at(alpha);
            counts.association.at(alpha) += matches * matches / std::max(1.0, lengthsOf(key) - matches);
        }
    }
}

} // namespace kinemark
