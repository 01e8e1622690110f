#pragma once

#include "report/report.h"
#include "review/standing.h"

namespace kinemark {

/// The reviews of some clips, in the project's order.
using ClipReviews = std::vector<std::pair<const Clip*, const ClipReview*>>;

QString keywordOf(ReviewStep step);
/// Such as "scored 6" or "submitted".
QString deedOf(const ReviewEvent& event);
/// Empty unless it is pinned to one of the skeleton's joints.
std::optional<JointIndex> jointOf(const Remark& remark, const Skeleton& skeleton);
/// With its place: "Joint is off (left wrist, frames 40–52)".
QString textOf(const Remark& remark, const Schema& schema);
/// All its remarks, each with its place.
QString remarksOf(const ReviewEvent& event, const Schema& schema);

/// Each sample's present state.
Table sampleTable(const ClipReviews& reviews, const Catalog& catalog);
/// Every submission, score, reply and decision, with who and when.
Table logTable(const ClipReviews& reviews, const Catalog& catalog);

} // namespace kinemark
