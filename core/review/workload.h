#pragma once

#include "review/listing.h"
#include <set>

namespace kinemark {

/// What a user, a group or everybody has done. A score that its checker replaced does not count.
struct Workload {
    // As authors.
    int submitted = 0;
    int firstScored = 0; ///< Samples that have their first score.
    int firstPassed = 0; ///< Of those, passed with no correction.
    int scored = 0;
    int scoreSum = 0;
    int accepted = 0;
    int roundSum = 0; ///< Over the samples that stand accepted.
    int escalated = 0;
    // As checkers.
    int checked = 0;
    int givenSum = 0;
    int corrected = 0;
    std::set<QDate> submittingDays;
    std::set<QDate> checkingDays;

    Workload& operator+=(const Workload& other);
};

struct Workloads {
    std::map<UserId, Workload> byUser;
    std::array<int, Score::highest + 1> passes{}; ///< By score.
    std::array<int, Score::highest + 1> failures{};
    std::map<int, int> acceptedByRound;
    std::map<QDate, std::pair<int, int>> submittedAndCheckedByDay;
};

/// Whether it is with a lead, or a lead has decided it.
bool hasEscalated(const Standing& standing);
/// Who last submitted it.
std::optional<UserId> authorOf(const Standing& standing);

Workloads workloadsOf(const ClipReviews& reviews);

} // namespace kinemark
