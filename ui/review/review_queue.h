#pragma once

#include "ui/review/clip_parts.h"
#include "ui/workspace/review_board.h"

#include <set>

namespace kinemark {

/// The samples that a checker goes through, in order.
class ReviewQueue : public QObject {
    Q_OBJECT

public:
    enum class Content {
        Mine,      ///< Waiting for this user, or judged by them in this sitting.
        Escalated, ///< In all clips.
        Clip,      ///< All samples of the open clip, by person and time.
    };

    ReviewQueue(Workspace& workspace, const ReviewBoard& board);

    Content content() const { return m_content; }
    void setContent(Content content);
    /// Valid until `changed`. Empty outside Review.
    const std::vector<const ReviewItem*>& items() const { return m_items; }
    /// Negative if it is not in the queue.
    qsizetype placeOf(std::optional<SampleId> id) const;
    /// For this user's score or decision.
    bool isWaiting(const ReviewItem& item) const;
    qsizetype waitingCount() const { return m_waitingCount; }
    /// The first `count` that wait after `id`, round the end.
    std::vector<const ReviewItem*> waitingAfter(std::optional<SampleId> id, std::size_t count) const;
    /// It stays in the queue, so that the checker can go back to it.
    void keep(SampleId id) { m_judged.insert(id); }

signals:
    void changed();
    /// Other samples are about to be listed.
    void restarted();

private:
    struct Part {
        std::vector<const ReviewItem*> suspects;
        std::vector<const ReviewItem*> others;
        qsizetype waitingCount = 0;
        int risk = 0;
    };

    void beginSitting();
    Part partOf(const Clip& clip, const ClipReview& review);
    void rebuild();

    Workspace& m_workspace;
    const ReviewBoard& m_board;
    Content m_content = Content::Mine;
    std::map<ClipId, int> m_clipRisks; ///< Fixed for a sitting, so that rows do not move.
    std::set<SampleId> m_judged;
    ClipParts<Part> m_parts;
    std::vector<const ReviewItem*> m_items;
    qsizetype m_waitingCount = 0;
};

} // namespace kinemark
