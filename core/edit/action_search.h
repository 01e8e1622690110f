#pragma once

#include "model/annotations.h"

namespace kinemark {

struct UnfilledTube {
    ActionId id;
    Frame resumeFrom; ///< The last box before the first frame without one; else the tube's first box.
    int missing = 0;  ///< Frames without a box.
};

/// The tubes that have frames without a box, by their start.
std::vector<UnfilledTube> tubesToFill(const Annotations& clip);

struct Sighting {
    Frame frame;
    PersonNumber person;

    auto operator<=>(const Sighting&) const = default;
};

/// The first multiple of `grid` from `from` on where the person is visible and in none of `tubes`, which are sorted.
std::optional<Frame> firstWithoutAction(const Track& track, const std::vector<const Action*>& tubes, Frame from,
                                        int grid);

/// The first visible person after `from` who has no action on a multiple of `grid`. It goes round the clip's end.
std::optional<Sighting> nextWithoutAction(const Annotations& clip, Sighting from, int grid);

/// The nearest action that starts beyond `frame`, or on it and beyond `current`. Only `actor`'s, if one is given.
const Action* neighbouringAction(const Annotations& clip, std::optional<TrackId> actor, Frame frame,
                                 std::optional<ActionId> current, Direction direction);

} // namespace kinemark
