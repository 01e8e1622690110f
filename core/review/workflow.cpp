#include "review/workflow.h"
#include "review/risk.h"

namespace kinemark {
namespace {

ReviewEvent eventOn(const ReviewItem& item, ReviewStep step, const User& user, QList<Remark> remarks = {})
{
    for (Remark& remark : remarks) {
        remark.text = remark.text.trimmed();
    }
    remarks.removeIf([](const Remark& remark) { return remark.text.isEmpty(); });
    return {.id = EventId::random(),
            .sample = item.sample,
            .step = step,
            .user = user.id,
            .time = QDateTime::currentDateTimeUtc(),
            .remarks = remarks,
            .predecessors = item.standing.predecessors};
}

bool isByAuthors(const Standing& standing, const User& user)
{
    return standing.authorGroups().contains(user.group, Qt::CaseInsensitive);
}

} // namespace

bool isFor(const User& user, Duty duty, const ReviewItem& item, const Policy& policy)
{
    const auto assignee = policy.assigneeOf(duty, item.clip, item.sample.actionClass);
    return !assignee || assignee->includes(user);
}

bool isWithAuthor(const Standing& standing)
{
    return standing.state == ReviewState::Draft || standing.state == ReviewState::Returned;
}

bool maySubmit(const ReviewItem& item, const User& user, const Policy& policy)
{
    return isWithAuthor(item.standing) && (user.isLead || isFor(user, Duty::Label, item, policy));
}

ReviewEvent requesting(const ReviewItem& item, ReviewStep step, const User& user, const Authors& authors)
{
    ReviewEvent event = eventOn(item, step, user);
    event.authorGroups = step == ReviewStep::Submit ? QStringList{user.group} : QStringList();
    event.authorGroups += item.standing.authorGroups() + authors.groupsOf(item.sample);
    for (const Sample& earlier : item.standing.forerunners) {
        event.authorGroups += authors.groupsOf(earlier);
    }
    event.authorGroups.removeDuplicates();
    return event;
}

ReviewEvent doubting(const ReviewItem& item, const User& user, const Authors& authors, const Remark& remark)
{
    const bool isReply = item.standing.awaitsResubmission() || item.standing.state == ReviewState::Escalated;
    ReviewEvent event =
        isReply ? eventOn(item, ReviewStep::Reply, user) : requesting(item, ReviewStep::Doubt, user, authors);
    event.predecessors = isReply ? QList<SampleId>() : event.predecessors;
    event.remarks = {remark};
    event.risk = 10 * notableRisk;
    return event;
}

Result<> mayScore(const ReviewItem& item, const User& checker, const Catalog& catalog)
{
    const Standing& standing = item.standing;
    const bool replacesOwnScore = standing.isVerdictLatest && standing.verdict()->step == ReviewStep::Score &&
                                  standing.verdict()->user == checker.id;
    if (standing.state != ReviewState::Submitted && !replacesOwnScore) {
        return fail(Tr::tr("Only a submitted sample can be scored, and this one is: %1."),
                    titleOf(standing.state).toLower());
    }
    if (isByAuthors(standing, checker)) {
        return fail(Tr::tr("This is the work of group %1, and nobody scores their own group's work. "
                           "A user of another group must score it."),
                    checker.group);
    }
    if (!checker.isLead && !replacesOwnScore && !isFor(checker, Duty::Check, item, catalog.policy)) {
        return fail(Tr::tr("Checking this is assigned to %1. A lead can change that."),
                    catalog.nameOf(*catalog.policy.assigneeOf(Duty::Check, item.clip, item.sample.actionClass)));
    }
    return {};
}

bool awaitsScoreOf(const User& checker, const ReviewItem& item, const Catalog& catalog)
{
    return item.standing.state == ReviewState::Submitted && !isByAuthors(item.standing, checker) &&
           isFor(checker, Duty::Check, item, catalog.policy);
}

Result<ReviewEvent> scoring(const ReviewItem& item, const User& checker, const Catalog& catalog, Score score,
                            const QList<Remark>& remarks)
{
    if (score.value < 0 || score.value > Score::highest) {
        return fail(Tr::tr("A score is a whole number from 0 to 10, not %1."), score.value);
    }
    RETURN_IF_FAILED(mayScore(item, checker, catalog));
    ReviewEvent event = eventOn(item, ReviewStep::Score, checker, remarks);
    event.score = score;
    event.isPassed = score.value >= catalog.policy.passingScore;
    return event;
}

bool needsLead(const Standing& standing, const QList<User>& users)
{
    return standing.state == ReviewState::Escalated ||
           (standing.state == ReviewState::Submitted && standing.authorGroups().size() > 1 &&
            std::ranges::all_of(users, [&](const User& user) { return isByAuthors(standing, user); }));
}

Result<> mayDecide(const Standing& standing, const User& lead, const QList<User>& users)
{
    if (!lead.isLead) {
        return fail(Tr::tr("Only a lead can decide on a sample, and %1 is not one."), lead.name);
    }
    const bool replacesDecision = standing.isVerdictLatest && standing.verdict()->step != ReviewStep::Score;
    if (!needsLead(standing, users) && !replacesDecision) {
        return fail(Tr::tr("Only an escalated sample can be decided, and this one is: %1."),
                    titleOf(standing.state).toLower());
    }
    return {};
}

Result<ReviewEvent> deciding(const ReviewItem& item, const User& lead, const QList<User>& users, Decision decision,
                             const QList<Remark>& reasons)
{
    RETURN_IF_FAILED(mayDecide(item.standing, lead, users));
    ReviewEvent event =
        eventOn(item, decision == Decision::Accept ? ReviewStep::Accept : ReviewStep::Exclude, lead, reasons);
    if (event.remarks.isEmpty()) {
        return fail(Tr::tr("A decision needs a reason, which is kept on record."));
    }
    return event;
}

Result<ReviewEvent> replying(const ReviewItem& item, const User& user, const QString& text)
{
    if (!item.standing.awaitsResubmission() && item.standing.state != ReviewState::Escalated) {
        return fail(Tr::tr("Only a returned or escalated sample takes a reply, and this one is: %1."),
                    titleOf(item.standing.state).toLower());
    }
    if (!isByAuthors(item.standing, user) && !user.isLead) {
        return fail(Tr::tr("Only the group whose work it is, or a lead, can reply."));
    }
    if (text.trimmed().isEmpty()) {
        return fail(Tr::tr("The reply is empty."));
    }
    ReviewEvent event = eventOn(item, ReviewStep::Reply, user, {{text}});
    // The edits so far may yet be undone.
    event.predecessors.clear();
    return event;
}

Annotations acceptedPart(const Annotations& labels, std::span<const ReviewItem> items)
{
    Annotations part = labels;
    for (const ReviewItem& item : items) {
        const Sample& sample = item.sample;
        if (item.standing.state == ReviewState::Accepted || sample.isDeleted()) {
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
