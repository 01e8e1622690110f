#pragma once

#include "review/authorship.h"
#include "review/standing.h"

namespace kinemark {

// Each step returns the row to append, or says why the protocol refuses it.

/// Whether the work is assigned to `user`, or to nobody.
bool isFor(const User& user, Duty duty, const ReviewItem& item, const Policy& policy);
/// Whether it is a draft or has been returned.
bool isWithAuthor(const Standing& standing);
/// Leads may also submit what is assigned to others.
bool maySubmit(const ReviewItem& item, const User& user, const Policy& policy);
/// Asks for a score. `step` is Submit, Correct or Doubt; only Submit makes `user` an author.
ReviewEvent requesting(const ReviewItem& item, ReviewStep step, const User& user, const Authors& authors);

/// A request with a remark; but only a reply if the sample has failed, since nobody else may use up its rounds.
ReviewEvent doubting(const ReviewItem& item, const User& user, const Authors& authors, const Remark& remark);

Result<> mayScore(const ReviewItem& item, const User& checker, const Catalog& catalog);
/// Whether it is in this user's queue.
bool awaitsScoreOf(const User& checker, const ReviewItem& item, const Catalog& catalog);
Result<ReviewEvent> scoring(const ReviewItem& item, const User& checker, const Catalog& catalog, Score score,
                            const QList<Remark>& remarks = {});

enum class Decision { Accept, Exclude };
/// A lead decides what failed every round, and what no group may score because all of them edited it.
bool needsLead(const Standing& standing, const QList<User>& users);
Result<> mayDecide(const Standing& standing, const User& lead, const QList<User>& users);
Result<ReviewEvent> deciding(const ReviewItem& item, const User& lead, const QList<User>& users, Decision decision,
                             const QList<Remark>& reasons);

/// The answer to a low score.
Result<ReviewEvent> replying(const ReviewItem& item, const User& user, const QString& text);

/// What is left of `labels` without the people's stretches, actions and detections that are not accepted.
Annotations acceptedPart(const Annotations& labels, std::span<const ReviewItem> items);

} // namespace kinemark
