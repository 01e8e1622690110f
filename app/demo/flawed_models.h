#pragma once

#include "model/annotations.h"
#include "model/schema.h"

namespace kinemark::demo {

/// What a made-up model gets wrong.
struct Flaws {
    quint32 seed = 0;
    double jitter = 0;       ///< Of boxes and joints, as a share of the person's height.
    int switchEvery = 0;     ///< One person in so many gets a new number half way.
    int dropEvery = 0;       ///< One stretch of 20 frames in so many is missed.
    int wrongClassEvery = 0; ///< Of the actions.
    int falseTracks = 0;
};

/// `truth`, spoilt. The same flaws give the same result.
Annotations flawed(const Annotations& truth, const Schema& schema, const Flaws& flaws);

} // namespace kinemark::demo
