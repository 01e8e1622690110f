#pragma once

#include "eval/assignment.h"
#include "eval/sides.h"
#include "eval/tally.h"

namespace kinemark {

/// One frame, after the rules have taken out what they do not score.
struct TrackedFrame {
    struct Member {
        int identity = 0; ///< Counted from 0 on each side.
        const Instance* instance = nullptr;
    };

    std::vector<Member> truths;
    std::vector<Member> predictions;
    std::vector<Pairing> similarities; ///< Places in the two lists.
};

/// Counts the identities of one side. Each detection is one of its own.
class Identities {
public:
    int of(const Instance& instance);
    int count() const { return m_count; }

private:
    std::unordered_map<const Track*, int> m_tracks;
    int m_count = 0;
};

/// CLEAR's matching, frame after frame.
class ClearMatcher {
public:
    /// Which earlier match goes on if it can.
    enum class Memory {
        LastFrame, ///< TrackEval's.
        LastMatch, ///< py-motmetrics', which also makes as many matches as it can.
    };

    /// Without `listsAll`, only switches go to `log`.
    ClearMatcher(Memory memory, MistakeLog& log, QString part, bool listsAll)
        : m_memory(memory), m_log(log), m_part(std::move(part)), m_listsAll(listsAll)
    {
    }

    /// Pairs less similar than `least` do not match.
    void add(const TrackedFrame& frame, double least);
    TrackCounts finish();

private:
    struct Person {
        int seen = 0;
        int matched = 0;
        int stretches = 0;
        int switches = 0;
        bool hasGap = false;
        std::optional<Frame> lastSeen;
        int lastIdentity = -1;
        int lastRound = -2; ///< Counts only the frames that have something on both sides.
        const Instance* lastMatch = nullptr;
        std::optional<std::size_t> lastSwitch;
    };

    void match(Person& person, const TrackedFrame::Member& truth, const TrackedFrame::Member& predicted);
    void listUnmatched(const TrackedFrame& frame, std::span<const Pairing> matches);

    Memory m_memory;
    MistakeLog& m_log;
    QString m_part;
    bool m_listsAll;
    std::vector<Person> m_people;
    int m_round = 0;
    TrackCounts m_counts;
};

/// Add Identity's and HOTA's counts for a whole clip.
void countIdentity(std::span<const TrackedFrame> frames, double least, TrackCounts& counts);
void countHota(std::span<const TrackedFrame> frames, TrackCounts& counts);

/// Below a threshold by no more than rounding.
inline constexpr double roundingSlack = 1e-15;

} // namespace kinemark
