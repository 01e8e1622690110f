#pragma once

#include "tests/bench/common/clips.h"

namespace kinemark::bench {

/// Counts, which are divided when they are printed.
struct Scores {
    std::array<double, 2> redrawn{}; ///< Tracking forward, under each of `thresholds`.
    double drawnFromEnds = 0;
    double steps = 0;
    double goodBetween = 0;
    double between = 0;
    double doubted = 0;
    double poor = 0; ///< Under 0.6.
    double poorAndDoubted = 0;
    double proposedInvisible = 0;
    double secondsBetween = 0;
    double goodJoints = 0;
    double joints = 0;

    static constexpr std::array thresholds{0.5, 0.7};
    static constexpr int keySpacing = 20;
};

void scoreKinemark(const LabelledClip& clip, Scores& scores);

enum class Peer { Csrt, Mil };
/// Forward, and between keys with a cross-fade of both directions.
void scorePeer(Peer peer, const LabelledClip& clip, Scores& scores);

inline double processorSeconds()
{
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

} // namespace kinemark::bench
