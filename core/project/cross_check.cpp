#include "project/cross_check.h"
#include "project/checking.h"
#include "project/recordings.h"
#include "review/risk.h"
#include "views/view_names.h"

namespace kinemark {
namespace {

std::vector<ReviewItem> itemsOf(Store::Session& session, const Clip& clip, const Annotations& labels,
                                const Policy& policy)
{
    const QList<ReviewEvent> events = session.reviewEvents(clip.id);
    return reviewItems(clip.id, listSamples(session, clip, labels, policy), events, policy);
}

/// Appends a request for each of `items`, and gives the number of the clip's findings.
int request(Store::Session& session, const CheckedClip& checked, const Clip& clip, std::span<const ReviewItem> items,
            ReviewStep step, const User& user)
{
    if (items.empty()) {
        return 0;
    }
    std::vector<Finding> findings = findingsIn(checked);
    std::erase_if(findings, [records = CheckRecords{.dismissals = session.dismissals(clip.id)}](
                                const Finding& finding) { return records.dismissalOf(finding) != nullptr; });
    const int count = static_cast<int>(findings.size());
    const Suspects suspects(checked.labels, std::move(findings));
    const Authors authors(session.authorship(clip.labels));
    std::vector<ReviewEvent> events;
    for (const ReviewItem& item : items) {
        events.emplace_back(requesting(item, step, user, authors)).risk = suspects.riskOf(item);
    }
    session.append(clip.id, events);
    return count;
}

void keepSubmittable(std::vector<ReviewItem>& items, const User& user, const Policy& policy, Unanswered unanswered,
                     Submission& done)
{
    std::erase_if(items, [](const ReviewItem& item) { return !isWithAuthor(item.standing); });
    done.forOthers +=
        static_cast<int>(std::erase_if(items, [&](const ReviewItem& item) { return !maySubmit(item, user, policy); }));
    const auto isUnanswered = [](const ReviewItem& item) {
        return item.standing.state == ReviewState::Returned && !item.standing.isAnswered();
    };
    if (unanswered == Unanswered::HoldBack && !std::ranges::all_of(items, isUnanswered)) {
        done.unanswered += static_cast<int>(std::erase_if(items, isUnanswered));
    }
    done.submitted += static_cast<int>(items.size());
}

using Step = std::function<Result<ReviewEvent>(const ReviewItem&, const User&, const Catalog&)>;

/// The sample as it stands in `session`.
Result<ReviewItem> stillAs(Project& project, Store::Session& session, const ReviewItem& seen, const Catalog& catalog)
{
    const Clip* clip = catalog.find(seen.clip);
    const auto edited = [] { return fail(Tr::tr("This sample has just been edited. Look at it again.")); };
    if (clip == nullptr) {
        return edited();
    }
    const auto standingIn = [&](const std::vector<ReviewItem>& items) -> Result<ReviewItem> {
        const auto found =
            std::ranges::find(items, seen.sample.id, [](const ReviewItem& item) { return item.sample.id; });
        return found != items.end() && found->sample.digest == seen.sample.digest ? Result<ReviewItem>(*found)
                                                                                  : edited();
    };
    // Only a deletion, and a sample that has taken another's place, depend on the rest of the clip.
    const bool standsAlone = !seen.sample.isDeleted() && seen.standing.predecessors.isEmpty();
    if (!standsAlone) {
        return standingIn(itemsOf(session, *clip, project.current(session, clip->labels), catalog.policy));
    }
    if (!isListedAs(session, *clip, seen.sample, catalog.policy) &&
        currentDigest(seen.sample, project.current(session, clip->labels), catalog.policy) != seen.sample.digest) {
        return edited();
    }
    const QList<ReviewEvent> events = session.eventsBehind(seen.sample.id);
    return reviewItems(clip->id, {&seen.sample, 1}, events, catalog.policy).front();
}

Result<Standing> takeStep(Project& project, const ReviewItem& seen, const Step& step)
{
    ASSIGN_OR_RETURN(const User known, project.user());
    Standing standing;
    RETURN_IF_FAILED(project.write([&](Store::Session& session) -> Result<> {
        const Catalog catalog = session.catalog().withoutRemovedClips();
        ASSIGN_OR_RETURN(const ReviewItem item, stillAs(project, session, seen, catalog));
        ASSIGN_OR_RETURN(const ReviewEvent event,
                         step(item, catalog.find(known.id) != nullptr ? *catalog.find(known.id) : known, catalog));
        session.append(seen.clip, {&event, 1});
        ASSIGN_OR_RETURN(const ReviewItem after, stillAs(project, session, item, catalog));
        standing = after.standing;
        return {};
    }));
    return standing;
}

} // namespace

Result<Submission> submitForReview(Project& project, std::optional<ClipId> clip, Unanswered unanswered)
{
    ASSIGN_OR_RETURN(const User user, project.user());
    Submission done;
    RETURN_IF_FAILED(project.write([&](Store::Session& session) -> Result<> {
        const Catalog catalog = session.catalog().withoutRemovedClips();
        const CheckedClips clips(session, catalog);
        for (const Clip& own : catalog.clips) {
            if (clip.value_or(own.id) != own.id) {
                continue;
            }
            const CheckedClip checked = clips.of(own, project.peek(session, own.labels));
            if (clip || !checked.labels.isEmpty() || session.reviewEventCount(own.id) > 0) {
                std::vector<ReviewItem> items = itemsOf(session, own, checked.labels, catalog.policy);
                keepSubmittable(items, user, catalog.policy, unanswered, done);
                done.findings += request(session, checked, own, items, ReviewStep::Submit, user);
            }
        }
        return {};
    }));
    return done;
}

Result<Standing> scoreSample(Project& project, const ReviewItem& seen, Score score, const QList<Remark>& remarks)
{
    return takeStep(project, seen, [&](const ReviewItem& item, const User& user, const Catalog& catalog) {
        return scoring(item, user, catalog, score, remarks);
    });
}

Result<Standing> decideSample(Project& project, const ReviewItem& seen, Decision decision, const QList<Remark>& reasons)
{
    return takeStep(project, seen, [&](const ReviewItem& item, const User& user, const Catalog& catalog) {
        return deciding(item, user, catalog.users, decision, reasons);
    });
}

Result<Standing> replyToSample(Project& project, const ReviewItem& seen, const QString& text)
{
    // Unlike a score, a reply holds for the labels as they are now: it often follows its author's edit at once.
    ReviewItem now = seen;
    if (const Clip* clip = project.catalog().find(seen.clip)) {
        ASSIGN_OR_RETURN(const Annotations labels, project.annotations(clip->labels));
        now.sample.digest = currentDigest(seen.sample, labels, project.catalog().policy);
    }
    return takeStep(project, now, [&](const ReviewItem& item, const User& user, const Catalog&) {
        return replying(item, user, text);
    });
}

Result<ReviewItem> doubtLabels(Project& project, ClipId clip, std::optional<ActionId> action, const Remark& remark)
{
    ASSIGN_OR_RETURN(const User user, project.user());
    ReviewItem doubted;
    RETURN_IF_FAILED(project.write([&](Store::Session& session) -> Result<> {
        const Catalog& catalog = project.catalog();
        const Clip& own = *catalog.find(clip);
        const std::vector<ReviewItem> items =
            itemsOf(session, own, project.current(session, own.labels), catalog.policy);
        const auto found = std::ranges::find_if(items, [&](const ReviewItem& item) {
            const Sample& sample = item.sample;
            return action ? sample.action == action
                          : !sample.action && sample.track == remark.person && sample.frames.overlaps(remark.frames);
        });
        if (found == items.end()) {
            return fail(Tr::tr("The clip has no sample on %1."), framesText(remark.frames));
        }
        const ReviewEvent event = doubting(*found, user, Authors(session.authorship(own.labels)), remark);
        session.append(clip, {&event, 1});
        doubted = *found;
        return {};
    }));
    return doubted;
}

Result<CheckerCorrection> CheckerCorrection::begin(Project& project, const ReviewItem& seen)
{
    ASSIGN_OR_RETURN(const User user, project.user());
    const Catalog& catalog = project.catalog();
    if (!catalog.policy.letsCheckersCorrect) {
        return fail(Tr::tr("In this project checkers do not correct labels. Give a low score and a reason, or ask a "
                           "lead to change the policy."));
    }
    ASSIGN_OR_RETURN(const ProjectReview reviews, ProjectReview::read(project, seen.clip));
    const ClipReview* review = reviews.of(seen.clip);
    const ReviewItem* item = review != nullptr ? review->find(seen.sample.id) : nullptr;
    RETURN_IF_FAILED(mayScore(item != nullptr ? *item : ReviewItem(), user, catalog));
    CheckerCorrection correction;
    correction.m_clip = seen.clip;
    for (const ReviewItem& other : review->items) {
        if (isWithAuthor(other.standing) && &other != item) {
            correction.m_withAuthors.insert(other.sample.id);
        }
    }
    project.takeEditsAsCorrections(catalog.find(seen.clip)->labels);
    return correction;
}

Result<int> CheckerCorrection::end(Project& project) const
{
    project.takeEditsAsCorrections(std::nullopt);
    ASSIGN_OR_RETURN(const User user, project.user());
    std::vector<ReviewItem> items;
    RETURN_IF_FAILED(project.write([&](Store::Session& session) -> Result<> {
        const Catalog catalog = session.catalog().withoutRemovedClips();
        if (const Clip* clip = catalog.find(m_clip)) {
            const CheckedClip checked =
                CheckedClips(session, catalog).of(*clip, project.current(session, clip->labels));
            items = itemsOf(session, *clip, checked.labels, catalog.policy);
            std::erase_if(items, [this](const ReviewItem& item) {
                return item.standing.state != ReviewState::Draft || m_withAuthors.contains(item.sample.id);
            });
            request(session, checked, *clip, items, ReviewStep::Correct, user);
        }
        return {};
    }));
    return static_cast<int>(items.size());
}

} // namespace kinemark
