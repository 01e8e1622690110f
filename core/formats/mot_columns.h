#pragma once

#include "formats/number_table.h"

#include <array>

namespace kinemark {

/// Where a file keeps each of MOT's values. Without a header that names the first six, they are in MOT's order.
struct MotColumns {
    static constexpr std::size_t least = 6;
    static constexpr std::size_t most = 10;

    std::array<std::optional<std::size_t>, most> places; ///< Empty for a value that the header does not have.
    std::size_t longestRow = most;
    QStringList unknownNames;

    static Result<MotColumns> of(const NumberTable& table, const QString& fileName);
    /// "the left edge", for messages.
    static QString nameOf(std::size_t value);
};

} // namespace kinemark
