#include "review/workload.h"
#include <unordered_map>

namespace kinemark {
namespace {

/// One request for a score, and its answer.
struct Attempt {
    std::optional<UserId> author;
    const ReviewEvent* score = nullptr;
    bool isFirst = true;
    bool isCorrected = false;
};

/// Local dates are slow to work out, and rows come in bursts.
class Calendar {
public:
    QDate dayOf(const QDateTime& time)
    {
        constexpr qint64 quarterHour = qint64{15} * 60 * 1000;
        const auto entry = m_days.try_emplace(time.toMSecsSinceEpoch() / quarterHour);
        return entry.first->second = entry.second ? time.toLocalTime().date() : entry.first->second;
    }

private:
    std::map<qint64, QDate> m_days;
};

class Ledger {
public:
    void addRows(const QList<ReviewEvent>& events)
    {
        std::unordered_map<std::int64_t, Attempt> attempts;
        for (const ReviewEvent& event : events) {
            Attempt& attempt = attempts[event.sample.id.value];
            for (const SampleId earlier : event.predecessors) {
                const Attempt& inherited = attempts[earlier.value];
                attempt.isFirst = attempt.isFirst && inherited.isFirst && inherited.score == nullptr;
            }
            if (event.step == ReviewStep::Score) {
                attempt.score = &event;
            } else if (event.step == ReviewStep::Correct) {
                attempt.isCorrected = true;
                ++m_totals.byUser[event.user].corrected;
            } else if (event.isRequest()) {
                close(attempt);
                open(attempt, event);
            }
        }
        for (auto& entry : attempts) {
            close(entry.second);
        }
    }

    void addOutcome(const Standing& standing)
    {
        const bool isAccepted = standing.state == ReviewState::Accepted;
        if (isAccepted) {
            ++m_totals.acceptedByRound[standing.round];
        }
        if (const auto author = authorOf(standing)) {
            Workload& own = m_totals.byUser[*author];
            own.accepted += isAccepted ? 1 : 0;
            own.roundSum += isAccepted ? standing.round : 0;
            own.escalated += hasEscalated(standing) ? 1 : 0;
        }
    }

    const Workloads& totals() const { return m_totals; }

private:
    void open(Attempt& attempt, const ReviewEvent& request)
    {
        if (request.step == ReviewStep::Submit) {
            const QDate day = m_calendar.dayOf(request.time);
            attempt.author = request.user;
            ++m_totals.byUser[request.user].submitted;
            m_totals.byUser[request.user].submittingDays.insert(day);
            ++m_totals.submittedAndCheckedByDay[day].first;
        }
    }

    void close(Attempt& attempt)
    {
        const ReviewEvent* given = std::exchange(attempt.score, nullptr);
        if (given == nullptr) {
            return;
        }
        const int score = given->score.value;
        const QDate day = m_calendar.dayOf(given->time);
        ++(given->isPassed ? m_totals.passes : m_totals.failures).at(score);
        ++m_totals.submittedAndCheckedByDay[day].second;
        Workload& checker = m_totals.byUser[given->user];
        ++checker.checked;
        checker.givenSum += score;
        checker.checkingDays.insert(day);
        if (attempt.author) {
            Workload& author = m_totals.byUser[*attempt.author];
            ++author.scored;
            author.scoreSum += score;
            author.firstScored += attempt.isFirst ? 1 : 0;
            author.firstPassed += attempt.isFirst && given->isPassed && !attempt.isCorrected ? 1 : 0;
        }
        attempt.isFirst = false;
    }

    Workloads m_totals;
    Calendar m_calendar;
};

} // namespace

Workload& Workload::operator+=(const Workload& other)
{
    for (const auto count : {&Workload::submitted, &Workload::firstScored, &Workload::firstPassed, &Workload::scored,
                             &Workload::scoreSum, &Workload::accepted, &Workload::roundSum, &Workload::escalated,
                             &Workload::checked, &Workload::givenSum, &Workload::corrected}) {
        this->*count += other.*count;
    }
    submittingDays.insert(other.submittingDays.begin(), other.submittingDays.end());
    checkingDays.insert(other.checkingDays.begin(), other.checkingDays.end());
    return *this;
}

bool hasEscalated(const Standing& standing)
{
    return standing.state == ReviewState::Escalated ||
           (standing.verdict() != nullptr && standing.verdict()->step != ReviewStep::Score);
}

std::optional<UserId> authorOf(const Standing& standing)
{
    const auto found = std::find_if(standing.events.rbegin(), standing.events.rend(),
                                    [](const ReviewEvent& event) { return event.step == ReviewStep::Submit; });
    return found != standing.events.rend() ? std::optional(found->user) : std::nullopt;
}

Workloads workloadsOf(const ClipReviews& reviews)
{
    Ledger ledger;
    for (const auto& entry : reviews) {
        ledger.addRows(entry.second->events);
        for (const ReviewItem& item : entry.second->items) {
            ledger.addOutcome(item.standing);
        }
    }
    return ledger.totals();
}

} // namespace kinemark
