#include "review/standing.h"
#include "review/succession.h"
#include <array>
#include <unordered_map>

namespace kinemark {
namespace {

const ReviewEvent* latest(const QList<ReviewEvent>& events, bool (ReviewEvent::*isWanted)() const)
{
    const auto found = std::find_if(events.rbegin(), events.rend(), std::mem_fn(isWanted));
    return found != events.rend() ? &*found : nullptr;
}

ReviewState stateAfter(const ReviewEvent& event)
{
    if (event.isRequest()) {
        return ReviewState::Submitted;
    }
    if (event.step == ReviewStep::Exclude) {
        return ReviewState::Excluded;
    }
    return event.step == ReviewStep::Accept || event.isPassed ? ReviewState::Accepted : ReviewState::Returned;
}

/// A sample while its clip's rows are gone through.
struct Career {
    const Sample* now = nullptr;       ///< Null if it is gone.
    const ReviewEvent* last = nullptr; ///< Of its own rows.
    bool hasHeir = false;
    Standing standing;

    Digest digest() const { return now != nullptr ? now->digest : Digest(); }
    int comingRound() const { return standing.round + (standing.hasFailed ? 1 : 0); }
    bool hasChanged() const { return last != nullptr && last->sample.digest != digest(); }

    void succeed(Career& earlier)
    {
        earlier.hasHeir = true;
        if (earlier.comingRound() > comingRound() || (standing.request() == nullptr && earlier.last != nullptr)) {
            standing.round = earlier.standing.round;
            standing.hasFailed = earlier.standing.hasFailed;
            const auto replies = std::find_if(standing.events.crbegin(), standing.events.crend(),
                                              [](const ReviewEvent& event) { return event.step != ReviewStep::Reply; });
            standing.events = earlier.standing.events + QList<ReviewEvent>(replies.base(), standing.events.cend());
        }
    }

    void take(const ReviewEvent& event)
    {
        const bool counts = event.sample.digest == digest();
        standing.events.append(event);
        standing.isVerdictLatest = event.isVerdict() && counts;
        if (event.step == ReviewStep::Reply) {
            return;
        }
        last = &event;
        hasHeir = false;
        standing.round = event.isRequest() && event.step != ReviewStep::Correct ? comingRound() : standing.round;
        standing.hasFailed = stateAfter(event) == ReviewState::Returned;
        if (counts) {
            standing.state = stateAfter(event);
            standing.inForce = event.id;
        } else if (standing.state == ReviewState::Submitted && event.step != ReviewStep::Correct) {
            // Undo brings back a score, but not a submission that a later one has replaced.
            standing.state = ReviewState::Draft;
        }
    }

    bool isDeletionToCheck() const
    {
        return now == nullptr && !hasHeir && last != nullptr && !last->sample.frames.isEmpty() &&
               last->sample.kind != SampleKind::Scene && standing.verdict() != nullptr &&
               (last->sample.action || standing.hasFailed || last->sample.isDeleted());
    }

    Standing settled(const Policy& policy)
    {
        // No edit takes a sample out of the lead's hands.
        if (standing.hasFailed && standing.round >= policy.maximumRounds) {
            standing.state = ReviewState::Escalated;
        }
        return std::move(standing);
    }
};

using Careers = std::unordered_map<std::int64_t, Career>;

/// For the edits that no row tells of yet.
void passOnRounds(Careers& careers, std::span<const Sample> samples, const Policy& policy)
{
    std::vector<Vacancy> vacancies;
    for (const auto& [id, career] : careers) {
        if (career.now != nullptr ? career.hasChanged() : career.last != nullptr && !career.hasHeir) {
            vacancies.push_back({&career.last->sample, career.now});
        }
    }
    const Succession succession(vacancies, policy);
    for (const Sample& sample : samples) {
        Career& career = careers.at(sample.id.value);
        if (career.standing.state == ReviewState::Draft) {
            career.standing.predecessors =
                succession.predecessorsOf(sample, career.last != nullptr ? &career.last->sample : nullptr);
            for (const SampleId earlier : std::as_const(career.standing.predecessors)) {
                career.succeed(careers.at(earlier.value));
                career.standing.forerunners.append(careers.at(earlier.value).last->sample);
            }
        }
    }
}

} // namespace

QString keywordOf(ReviewState state)
{
    return std::array{"draft", "submitted", "returned", "accepted", "escalated", "excluded"}.at(
        static_cast<std::size_t>(state));
}

QString titleOf(ReviewState state)
{
    return std::array{Tr::tr("Draft"),    Tr::tr("Submitted"), Tr::tr("Returned"),
                      Tr::tr("Accepted"), Tr::tr("Escalated"), Tr::tr("Excluded")}
        .at(static_cast<std::size_t>(state));
}

const ReviewEvent* Standing::verdict() const
{
    const ReviewEvent* restored =
        state == ReviewState::Accepted && !isVerdictLatest ? findById(events, inForce) : nullptr;
    return restored != nullptr ? restored : latest(events, &ReviewEvent::isVerdict);
}

const ReviewEvent* Standing::request() const
{
    return latest(events, &ReviewEvent::isRequest);
}

std::vector<ReviewItem> reviewItems(ClipId clip, std::span<const Sample> samples, std::span<const ReviewEvent> events,
                                    const Policy& policy)
{
    Careers careers(samples.size());
    for (const Sample& sample : samples) {
        careers[sample.id.value].now = &sample;
    }
    for (const ReviewEvent& event : events) {
        Career& career = careers[event.sample.id.value];
        for (const SampleId earlier : event.predecessors) {
            career.succeed(careers[earlier.value]);
        }
        career.take(event);
    }
    passOnRounds(careers, samples, policy);

    std::vector<ReviewItem> items;
    items.reserve(samples.size());
    for (const Sample& sample : samples) {
        items.push_back({clip, sample, careers.at(sample.id.value).settled(policy)});
    }
    for (const ReviewEvent& event : events) {
        if (Career& career = careers.at(event.sample.id.value); career.last == &event && career.isDeletionToCheck()) {
            items.push_back({clip, event.sample, career.settled(policy)});
            items.back().sample.digest = {};
        }
    }
    return items;
}

const ReviewItem* ClipReview::find(SampleId id) const
{
    const auto found = std::ranges::find(items, id, [](const ReviewItem& item) { return item.sample.id; });
    return found != items.end() ? &*found : nullptr;
}

} // namespace kinemark
