#pragma once

#include <compare>
#include <cstdint>

namespace kinemark {

std::int64_t randomIdValue();

/// Random and 63 bits wide, so that ids made on several machines never clash.
template <class Tag> struct Id {
    std::int64_t value = 0;

    static Id random() { return {randomIdValue()}; }
    auto operator<=>(const Id&) const = default;
};

using ActionId = Id<struct ActionTag>;
using ClassId = Id<struct ClassTag>;
using ClipId = Id<struct ClipTag>;
using DetectionId = Id<struct DetectionTag>;
using EventId = Id<struct EventTag>;
using LabelId = Id<struct LabelTag>;
using LayerId = Id<struct LayerTag>;
using SampleId = Id<struct SampleTag>;
using TrackId = Id<struct TrackTag>;
using UserId = Id<struct UserTag>;

/// The number that people see and files carry. Unique within a layer.
struct PersonNumber {
    std::int64_t value = 0;

    auto operator<=>(const PersonNumber&) const = default;
};

} // namespace kinemark
