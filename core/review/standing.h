#pragma once

#include "review/samples.h"

namespace kinemark {

enum class ReviewState { Draft, Submitted, Returned, Accepted, Escalated, Excluded };

/// The stable word for scripts and files, and the translated one for the window.
QString keywordOf(ReviewState state);
QString titleOf(ReviewState state);

/// Where a sample stands, derived from rows alone.
struct Standing {
    ReviewState state = ReviewState::Draft;
    int round = 1;
    bool hasFailed = false;       ///< Its latest round has, and no further one has begun.
    bool isVerdictLatest = false; ///< Nothing has happened to the sample since `verdict()`.
    QList<ReviewEvent> events;    ///< Oldest first, with those of the samples whose round it took over.
    QList<SampleId> predecessors; ///< Whose place it has taken since its last row.

    QList<Sample> forerunners; ///< Those, as they last were.
    EventId inForce;           ///< The row that gives it its state.

    /// The approval that is in force; else the latest score or decision, even if an edit has voided it. Null if there
    /// is none.
    const ReviewEvent* verdict() const;
    /// The latest row that asked for a score. Null if there is none.
    const ReviewEvent* request() const;
    QStringList authorGroups() const { return request() != nullptr ? request()->authorGroups : QStringList(); }
    bool awaitsResubmission() const
    {
        return state == ReviewState::Returned || (hasFailed && state == ReviewState::Draft);
    }
    bool isAnswered() const { return !events.isEmpty() && events.last().step == ReviewStep::Reply; }
};

struct ReviewItem {
    ClipId clip;
    Sample sample;
    Standing standing;
};

/// One for each of `samples`, which are all that the clip has now. After them come the deletions that a checker must
/// see: of a person who was returned, and of an action that was scored. `events` are the clip's, oldest first.
std::vector<ReviewItem> reviewItems(ClipId clip, std::span<const Sample> samples, std::span<const ReviewEvent> events,
                                    const Policy& policy);

/// A clip's rows, and what follows from them.
struct ClipReview {
    QList<ReviewEvent> events;
    std::vector<ReviewItem> items;

    const ReviewItem* find(SampleId id) const;
};

} // namespace kinemark
