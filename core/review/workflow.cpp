#include "review/workflow.h"

#include <array>
#include <map>

namespace kinemark {
namespace {

ReviewState stateAfter(const ReviewEvent& event, const Policy& policy)
{
    switch (event.step) {
    case ReviewStep::Submit:
        return ReviewState::Submitted;
    case ReviewStep::Score:
        return event.score.value >= policy.passingScore ? ReviewState::Accepted : ReviewState::Returned;
    case ReviewStep::Accept:
        return ReviewState::Accepted;
    case ReviewStep::Exclude:
        break;
    }
    return ReviewState::Excluded;
}

ReviewEvent eventOn(const Sample& sample, ReviewStep step, const User& user, const QString& comment = {})
{
    return {.id = EventId::random(),
            .sample = sample.id,
            .digest = sample.digest,
            .step = step,
            .user = user.id,
            .time = QDateTime::currentDateTimeUtc(),
            .comment = comment.trimmed()};
}

bool isByAuthors(const Standing& standing, const User& user)
{
    return standing.authorGroups.contains(user.group, Qt::CaseInsensitive);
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

Standing standingOf(Digest current, std::span<const ReviewEvent> events, const Policy& policy)
{
    Standing standing;
    bool failed = false;
    for (const ReviewEvent& event : events) {
        const ReviewState state = stateAfter(event, policy);
        if (event.step == ReviewStep::Submit) {
            standing.round += failed ? 1 : 0;
        } else {
            standing.verdict = event;
        }
        failed = state == ReviewState::Returned;
        standing.isVerdictLatest = event.step != ReviewStep::Submit && event.digest == current;
        if (event.digest == current) {
            standing.state = state;
            standing.authorGroups = event.step == ReviewStep::Submit ? event.authorGroups : standing.authorGroups;
        }
    }
    // No edit takes a sample out of the lead's hands.
    if (failed && standing.round >= policy.maximumRounds) {
        standing.state = ReviewState::Escalated;
    }
    standing.awaitsResubmission =
        standing.state == ReviewState::Returned || (failed && standing.state == ReviewState::Draft);
    return standing;
}

std::vector<ReviewItem> reviewItems(std::span<const Sample> samples, std::span<const ReviewEvent> events,
                                    const Policy& policy)
{
    std::map<SampleId, std::vector<ReviewEvent>> bySample;
    for (const ReviewEvent& event : events) {
        bySample[event.sample].push_back(event);
    }
    std::vector<ReviewItem> items;
    items.reserve(samples.size());
    for (const Sample& sample : samples) {
        const auto own = bySample.find(sample.id);
        items.push_back({sample, own == bySample.end() ? Standing() : standingOf(sample.digest, own->second, policy)});
    }
    return items;
}

std::vector<ReviewEvent> submissions(std::span<const ReviewItem> items, std::span<const Authorship> edits,
                                     const User& submitter)
{
    std::vector<ReviewEvent> events;
    for (const ReviewItem& item : items) {
        if (item.standing.state != ReviewState::Draft && item.standing.state != ReviewState::Returned) {
            continue;
        }
        ReviewEvent event = eventOn(item.sample, ReviewStep::Submit, submitter);
        event.authorGroups.append(submitter.group);
        for (const Authorship& edit : edits) {
            if (touches(edit, item.sample) && !event.authorGroups.contains(edit.group)) {
                event.authorGroups.append(edit.group);
            }
        }
        events.push_back(std::move(event));
    }
    return events;
}

Result<> mayScore(const Standing& standing, const User& checker)
{
    const bool correctsOwnScore = standing.isVerdictLatest && standing.verdict &&
                                  standing.verdict->step == ReviewStep::Score && standing.verdict->user == checker.id;
    if (standing.state != ReviewState::Submitted && !correctsOwnScore) {
        return fail(Tr::tr("Only a submitted sample can be scored, and this one is: %1."), keywordOf(standing.state));
    }
    if (isByAuthors(standing, checker)) {
        return fail(Tr::tr("This is the work of group %1, and nobody scores their own group's work. "
                           "A user of another group must score it."),
                    checker.group);
    }
    return {};
}

Result<ReviewEvent> scoring(const ReviewItem& item, const User& checker, Score score, const QString& comment)
{
    if (score.value < 0 || score.value > Score::highest) {
        return fail(Tr::tr("A score is a whole number from 0 to 10, not %1."), score.value);
    }
    RETURN_IF_FAILED(mayScore(item.standing, checker));
    ReviewEvent event = eventOn(item.sample, ReviewStep::Score, checker, comment);
    event.score = score;
    return event;
}

Result<> mayDecide(const Standing& standing, const User& lead, const QList<User>& users)
{
    if (!lead.isLead) {
        return fail(Tr::tr("Only a lead can decide on a sample, and %1 is not one."), lead.name);
    }
    const bool hasNoChecker = standing.state == ReviewState::Submitted && standing.authorGroups.size() > 1 &&
                              std::ranges::all_of(users, [&](const User& user) { return isByAuthors(standing, user); });
    if (standing.state != ReviewState::Escalated && !hasNoChecker) {
        return fail(Tr::tr("Only an escalated sample can be decided, and this one is: %1."), keywordOf(standing.state));
    }
    return {};
}

Result<ReviewEvent> deciding(const ReviewItem& item, const User& lead, const QList<User>& users, Decision decision,
                             const QString& reason)
{
    RETURN_IF_FAILED(mayDecide(item.standing, lead, users));
    if (reason.trimmed().isEmpty()) {
        return fail(Tr::tr("A decision needs a reason, which is kept on record."));
    }
    return eventOn(item.sample, decision == Decision::Accept ? ReviewStep::Accept : ReviewStep::Exclude, lead, reason);
}

Annotations acceptedPart(const Annotations& labels, std::span<const ReviewItem> items)
{
    Annotations part = labels;
    for (const ReviewItem& item : items) {
        const Sample& sample = item.sample;
        if (item.standing.state == ReviewState::Accepted) {
            continue;
        }
        if (sample.action) {
            part.actions.removeIf([&](const Action& action) { return action.id == sample.action; });
        } else if (sample.track) {
            Track track = *part.find(*sample.track);
            track.boxes.clear(sample.frames);
            track.poses.clear(sample.frames);
            putRow(part.tracks, std::move(track));
        } else if (const auto found = part.detectionsIn(sample.frames); !found.empty()) {
            part.detections.remove(found.data() - part.detections.constData(), std::ssize(found));
        }
    }
    part.tracks.removeIf([](const Track& track) { return track.span().isEmpty(); });
    part.actions.removeIf([&](const Action& action) { return action.actor && part.find(*action.actor) == nullptr; });
    return part;
}

} // namespace kinemark
