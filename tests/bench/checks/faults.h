#pragma once

#include "checks/checks.h"
#include <random>

namespace kinemark::bench {

/// A fault that has been put into a clip, and the rules that may find it.
struct Planted {
    FrameRange frames;
    std::optional<TrackId> person;
    std::vector<Rule> rules;
};

struct FaultKind {
    const char* name;
    /// Empty if the clip, or the place that was drawn, does not suit it.
    std::optional<Planted> (*plant)(CheckedClip& clip, std::mt19937& dice);
};

const std::vector<FaultKind>& faultKinds();

} // namespace kinemark::bench
