#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>

namespace kinemark {

std::int64_t randomIdValue();
/// The first of ids that count up, so that rows sorted by id keep the order of their file.
inline std::int64_t firstRisingId()
{
    return randomIdValue() / 2;
}

/// Random and 63 bits wide, so that ids made on several machines never clash.
template <class Tag> struct Id {
    std::int64_t value = 0;

    static Id random() { return {randomIdValue()}; }
    auto operator<=>(const Id&) const = default;
};

using ActionId = Id<struct ActionTag>;
using AttributeId = Id<struct AttributeTag>;
using ChoiceId = Id<struct ChoiceTag>;
using ClassId = Id<struct ClassTag>;
using ClipId = Id<struct ClipTag>;
using DetectionId = Id<struct DetectionTag>;
using EventId = Id<struct EventTag>;
using FindingId = Id<struct FindingTag>;
using JointId = Id<struct JointTag>;
using LabelId = Id<struct LabelTag>;
using LayerId = Id<struct LayerTag>;
using RegionId = Id<struct RegionTag>;
using SampleId = Id<struct SampleTag>;
using SkeletonId = Id<struct SkeletonTag>;
using TrackId = Id<struct TrackTag>;
using UserId = Id<struct UserTag>;

/// The number that people see and files carry. Unique within a layer.
struct PersonNumber {
    std::int64_t value = 0;

    auto operator<=>(const PersonNumber&) const = default;
};

/// The item with this id in an unsorted list, or null.
template <class Items, class SomeId> auto findById(const Items& items, SomeId id) -> decltype(&*items.begin())
{
    const auto found = std::find_if(items.begin(), items.end(), [id](const auto& item) { return item.id == id; });
    return found == items.end() ? nullptr : &*found;
}

} // namespace kinemark
