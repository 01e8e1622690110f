#pragma once

#include "project/review_reading.h"
#include "review/workflow.h"
#include <set>

namespace kinemark {

// Each step is judged inside its own transaction, on the labels, rows and policy as they are then.

struct Submission {
    int submitted = 0;
    int findings = 0;   ///< Of the automatic checks, in the clips that had something to submit.
    int unanswered = 0; ///< Returned samples that were held back.
    int forOthers = 0;  ///< Left, because they are assigned to somebody else.
};

/// What becomes of returned samples that were neither edited nor answered.
enum class Unanswered {
    Submit,
    HoldBack, ///< Unless there is nothing else to submit.
};

/// Submits the draft and returned samples of one clip, or of all that have labels.
Result<Submission> submitForReview(Project& project, std::optional<ClipId> clip,
                                   Unanswered unanswered = Unanswered::Submit);

// `seen` is the sample as the user had it before them; if it has been edited since, the step is refused.

Result<Standing> scoreSample(Project& project, const ReviewItem& seen, Score score, const QList<Remark>& remarks = {});
Result<Standing> decideSample(Project& project, const ReviewItem& seen, Decision decision,
                              const QList<Remark>& reasons);
Result<Standing> replyToSample(Project& project, const ReviewItem& seen, const QString& text);

/// Puts the sample that `remark` is about before the checkers, first in their queue: that of `action`, else of its
/// person, else of the whole picture. One that is with its author or a lead gets the remark as a reply. Gives the
/// sample.
Result<ReviewItem> doubtLabels(Project& project, ClipId clip, std::optional<ActionId> action, const Remark& remark);

/// A checker mends labels, where the policy lets them. Until it ends, their edits to the clip are on record as
/// corrections, which do not make their group an author.
class CheckerCorrection {
public:
    /// `seen` is a sample that the user may score.
    static Result<CheckerCorrection> begin(Project& project, const ReviewItem& seen);
    /// Puts the samples that it changed before the checkers, in the round that they were in. Gives their number.
    Result<int> end(Project& project) const;

private:
    ClipId m_clip;
    std::set<SampleId> m_withAuthors; ///< Not the checker's to send on.
};

} // namespace kinemark
