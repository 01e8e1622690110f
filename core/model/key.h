#pragma once

#include "model/extras.h"
#include "model/frame.h"
#include "model/shapes.h"

#include <optional>

namespace kinemark {

/// The values of both are stored in project files.
enum class Origin : std::uint8_t { Manual = 0, Inherited, Tracked, Predicted, Imported };
enum class Link : std::uint8_t { Linear = 0, Gap };

template <class Shape> struct Key {
    Frame frame{};
    Shape shape{};
    Origin origin = Origin::Manual;
    Link next = Link::Linear; ///< Link::Gap: absent until the following key.
    std::optional<double> confidence;
    Extras extras;

    Frame identity() const { return frame; }
    /// Somebody's work, which no tracker may replace.
    bool isAuthored() const { return origin == Origin::Manual || origin == Origin::Imported; }
    /// The same in origin, link and visibility.
    bool isLike(const Key& other) const
    {
        return origin == other.origin && next == other.next && shape.isSeen() == other.shape.isSeen();
    }
    bool operator==(const Key&) const = default;
};

} // namespace kinemark
