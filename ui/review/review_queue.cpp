#include "ui/review/review_queue.h"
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
    m_parts.forget();
    emit restarted();
    rebuild();
}

bool ReviewQueue::isWaiting(const ReviewItem& item) const
{
    const User* user = m_workspace.user();
    const Catalog& catalog = m_workspace.view().catalog;
    return user != nullptr &&
           (awaitsScoreOf(*user, item, catalog) || (user->isLead && needsLead(item.standing, catalog.users)));
}

ReviewQueue::Part ReviewQueue::partOf(const Clip& clip, const ClipReview& review)
{
    Part part;
    for (const ReviewItem& item : review.items) {
        const bool waits = isWaiting(item);
        const bool isKept = m_judged.contains(item.sample.id);
        // In the order of `Content`.
        const std::array belongs{
            waits || isKept, item.standing.state == ReviewState::Escalated || (isKept && hasEscalated(item.standing)),
            &clip == m_workspace.clip()};
        part.waitingCount += waits ? 1 : 0;
        if (belongs.at(static_cast<std::size_t>(m_content))) {
            (m_content != Content::Clip && riskOf(&item) >= notableRisk ? part.suspects : part.others).push_back(&item);
        }
    }
    if (const auto& first = part.suspects.empty() ? part.others : part.suspects;
        m_content != Content::Clip && !first.empty()) {
        std::ranges::stable_sort(part.suspects, std::greater(), riskOf);
        std::ranges::stable_sort(part.others, std::greater(), riskOf);
        part.risk = m_clipRisks.try_emplace(clip.id, riskOf(first.front())).first->second;
    }
    return part;
}

void ReviewQueue::rebuild()
{
    std::vector<const Part*> parts =
        m_parts.update(m_workspace.mode() == Mode::Review ? m_board.project() : ProjectReview(),
                       m_workspace.view().catalog, std::bind_front(&ReviewQueue::partOf, this));
    std::ranges::stable_sort(parts, std::greater(), &Part::risk);
    m_items.clear();
    m_waitingCount = 0;
    for (const Part* part : parts) {
        m_items.append_range(part->suspects);
        m_waitingCount += part->waitingCount;
    }
    for (const Part* part : parts) {
        m_items.append_range(part->others);
    }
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
