#pragma once

#include "review/samples.h"

namespace kinemark {

enum class ReviewState { Draft, Submitted, Returned, Accepted, Escalated, Excluded };

/// The stable word for scripts and files, and the translated one for the window.
QString keywordOf(ReviewState state);
QString titleOf(ReviewState state);

/// Where a sample stands, derived from its rows alone.
struct Standing {
    ReviewState state = ReviewState::Draft;
    int round = 1;
    QStringList authorGroups;           ///< Of the submission that counts.
    std::optional<ReviewEvent> verdict; ///< The latest score or decision, even if an edit has voided it.
    bool awaitsResubmission = false;    ///< It was returned, and has not been submitted since.
    bool isVerdictLatest = false;       ///< Nothing has happened to the sample since `verdict`.
};

struct ReviewItem {
    Sample sample;
    Standing standing;
};

/// `events` are the sample's own, oldest first.
Standing standingOf(Digest current, std::span<const ReviewEvent> events, const Policy& policy);
/// `events` are a clip's, oldest first.
std::vector<ReviewItem> reviewItems(std::span<const Sample> samples, std::span<const ReviewEvent> events,
                                    const Policy& policy);

// Each step returns the rows to append, or says why the protocol refuses it.

/// One submission for each draft or returned sample.
std::vector<ReviewEvent> submissions(std::span<const ReviewItem> items, std::span<const Authorship> edits,
                                     const User& submitter);
Result<> mayScore(const Standing& standing, const User& checker);
Result<ReviewEvent> scoring(const ReviewItem& item, const User& checker, Score score, const QString& comment);

enum class Decision { Accept, Exclude };
/// A lead decides what failed every round, and what no group may score because all of them edited it.
Result<> mayDecide(const Standing& standing, const User& lead, const QList<User>& users);
Result<ReviewEvent> deciding(const ReviewItem& item, const User& lead, const QList<User>& users, Decision decision,
                             const QString& reason);

/// What is left of `labels` without the people's stretches, actions and detections that are not accepted.
Annotations acceptedPart(const Annotations& labels, std::span<const ReviewItem> items);

} // namespace kinemark
