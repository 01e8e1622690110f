#pragma once

#include "project/project.h"
#include "review/report.h"

namespace kinemark {

// Each step is judged inside its own transaction, on the labels and rows as they are then.

Result<std::vector<ReviewEvent>> reviewEventsOf(Project& project, ClipId clip);
/// Every sample of one clip, or of all.
Result<std::vector<ReviewRow>> reviewRows(Project& project, std::optional<ClipId> clip = std::nullopt);
/// Loads only the clip that the sample was submitted in.
Result<ReviewRow> reviewRow(Project& project, SampleId sample);

/// Submits the draft and returned samples of one clip, or of all that have labels. Gives their number.
Result<int> submitForReview(Project& project, std::optional<ClipId> clip);
/// `seen` is the sample as the checker had it before them; if it has changed since, the score is refused.
Result<Standing> scoreSample(Project& project, ClipId clip, const Sample& seen, Score score, const QString& comment);
Result<Standing> decideSample(Project& project, ClipId clip, const Sample& seen, Decision decision,
                              const QString& reason);

/// As HTML or CSV, by the suffix of `path`.
Result<> writeReviewReport(Project& project, const QString& path);

} // namespace kinemark
