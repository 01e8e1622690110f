#pragma once

#include <span>
#include <vector>

namespace kinemark {

/// A row and a column that could be matched.
struct Pairing {
    int row = 0;
    int column = 0;
    double gain = 0; ///< Above 0.
};

/// The places in `candidates` of those that share no row or column and gain most together, in rising order. Time goes
/// by the largest group of candidates that are connected, and not by all.
std::vector<int> bestPairings(std::span<const Pairing> candidates);

} // namespace kinemark
