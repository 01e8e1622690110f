#include "ui/review/review_queue.h"
#include "project/opening.h"
#include "review/risk.h"
#include "review/workflow.h"
#include "review/workload.h"
#include "ui/workspace/workspace.h"

namespace kinemark {
namespace {

int riskOf(const ReviewItem* item)
{
    return item->standing.request() != nullptr ? item->standing.request()->risk : 0;
}

} // namespace

ReviewQueue::ReviewQueue(Workspace& workspace, const ReviewBoard& board) : m_workspace(workspace), m_board(board)
{
    connect(&board, &ReviewBoard::changed, this, &ReviewQueue::rebuild);
    connect(&workspace, &Workspace::modeChanged, this, &ReviewQueue::beginSitting);
    connect(&workspace, &Workspace::teamChanged, this, &ReviewQueue::beginSitting);
}

void ReviewQueue::beginSitting()
{
    m_judged.clear();
    m_clipRisks.clear();
    // Opening a clip takes a moment, so the suspects, and then the rest, go clip by clip, from the one that is open.
    if (m_workspace.clip() != nullptr) {
        m_clipRisks[m_workspace.clip()->id] = std::numeric_limits<int>::max();
    }
    setContent(Content::Mine);
    if (m_items.empty()) {
        setContent(Content::Clip);
    }
}

void ReviewQueue::setContent(Content content)
{
    m_content = content;
    rebuild();
}

bool ReviewQueue::isWaiting(const ReviewItem& item) const
{
    const User* user = m_workspace.user();
    const Catalog& catalog = m_workspace.view().catalog;
    return user != nullptr &&
           (awaitsScoreOf(*user, item, catalog) || (user->isLead && needsLead(item.standing, catalog.users)));
}

void ReviewQueue::rebuild()
{
    m_items.clear();
    m_waitingCount = 0;
    m_reviews = m_workspace.mode() == Mode::Review ? m_board.project() : ProjectReview();
    for (const auto& [clip, review] : m_reviews.inOrderOf(m_workspace.view().catalog)) {
        const auto first = std::ssize(m_items);
        for (const ReviewItem& item : review->items) {
            const bool waits = isWaiting(item);
            const bool isKept = m_judged.contains(item.sample.id);
            // In the order of `Content`.
            const std::array belongs{waits || isKept,
                                     item.standing.state == ReviewState::Escalated ||
                                         (isKept && hasEscalated(item.standing)),
                                     clip == m_workspace.clip()};
            m_waitingCount += waits ? 1 : 0;
            if (belongs.at(static_cast<std::size_t>(m_content))) {
                m_items.push_back(&item);
            }
        }
        if (m_content != Content::Clip && first < std::ssize(m_items)) {
            std::ranges::stable_sort(m_items.begin() + first, m_items.end(), std::greater(), riskOf);
            m_clipRisks.try_emplace(clip->id, riskOf(m_items[first]));
        }
    }
    std::ranges::stable_sort(m_items, [this](const ReviewItem* one, const ReviewItem* other) {
        const bool isSuspect = riskOf(one) >= notableRisk;
        if (isSuspect != (riskOf(other) >= notableRisk) && m_content != Content::Clip) {
            return isSuspect;
        }
        return one->clip != other->clip && m_clipRisks.at(one->clip) > m_clipRisks.at(other->clip);
    });
    emit changed();
}

qsizetype ReviewQueue::placeOf(std::optional<SampleId> id) const
{
    const auto found = std::ranges::find_if(m_items, [id](const ReviewItem* item) { return item->sample.id == id; });
    return found != m_items.end() ? found - m_items.begin() : -1;
}

std::vector<const ReviewItem*> ReviewQueue::waitingAfter(std::optional<SampleId> id, std::size_t count) const
{
    std::vector<const ReviewItem*> found;
    const qsizetype from = placeOf(id);
    for (qsizetype step = 1; step <= std::ssize(m_items) && found.size() < count; ++step) {
        if (const ReviewItem* item = m_items[(from + step) % std::ssize(m_items)];
            item->sample.id != id && isWaiting(*item)) {
            found.push_back(item);
        }
    }
    return found;
}

} // namespace kinemark
