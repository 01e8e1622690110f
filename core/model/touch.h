#pragma once

#include "model/change.h"

namespace kinemark {

/// What can change by itself. The values are stored in project files.
enum class Part : std::uint8_t {
    Presence, ///< Of a person: all else about them rests on it, their tubes too.
    Number,
    Details,
    Ancestors,
    Boxes,
    Poses,
    ActionStart,
    ActionEnd,
    ActionDetails,
    Region,
    Loose, ///< Detections and image names, which have no identity but their frame.
};

enum class UnitKind : std::uint8_t { Track, Action, Region, Loose };

/// What is merged as a whole when one side deletes it.
struct MergeUnit {
    UnitKind kind = UnitKind::Track;
    std::int64_t id = 0;

    auto operator<=>(const MergeUnit&) const = default;
};

/// Says that an edit changed a part of a unit. Two copies hold the version that they last shared wherever neither has a
/// touch that the other lacks, so that version need not be kept.
struct Touch {
    Part part = Part::Presence;
    std::int64_t id = 0;
    FrameRange frames = FrameRange::everything();

    MergeUnit unit() const;
    bool operator==(const Touch&) const = default;
};

using Touches = std::vector<Touch>;

/// Of all its parts.
Touches touchesOf(MergeUnit unit);
Touches touchesOf(const Change& change);

} // namespace kinemark
