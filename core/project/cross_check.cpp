#include "project/cross_check.h"

#include "project/output_file.h"

#include <QFileInfo>

namespace kinemark {
namespace {

/// Calls `visit(clip, labels, items)` for one clip or for all, holding only one clip's labels at a time.
template <class Visitor>
void forEachReviewedClip(Project& project, Store::Session& session, std::optional<ClipId> only, Visitor visit)
{
    const Catalog& catalog = project.catalog();
    for (const Clip& clip : catalog.clips) {
        if (only.value_or(clip.id) == clip.id) {
            project.unloadAllBut(clip);
            const Annotations labels = project.current(session, clip.labels);
            visit(clip, labels,
                  reviewItems(samplesOf(clip, labels, catalog.policy), session.reviewEvents(clip.id), catalog.policy));
        }
    }
}

Result<Standing> judge(Project& project, ClipId clip, const Sample& seen,
                       const std::function<Result<ReviewEvent>(const ReviewItem&, const User&)>& step)
{
    ASSIGN_OR_RETURN(const User user, project.user());
    const Policy& policy = project.catalog().policy;
    Standing standing;
    RETURN_IF_FAILED(project.write([&](Store::Session& session) -> Result<> {
        if (currentDigest(seen, project.current(session, project.catalog().find(clip)->labels), policy) !=
            seen.digest) {
            return fail(Tr::tr("This sample has just been edited. Look at it again."));
        }
        std::vector<ReviewEvent> events = session.reviewEvents(clip);
        std::erase_if(events, [&](const ReviewEvent& event) { return event.sample != seen.id; });
        ASSIGN_OR_RETURN(const ReviewEvent event, step({seen, standingOf(seen.digest, events, policy)}, user));
        session.append(clip, {&event, 1});
        events.push_back(event);
        standing = standingOf(seen.digest, events, policy);
        return {};
    }));
    return standing;
}

} // namespace

Result<std::vector<ReviewEvent>> reviewEventsOf(Project& project, ClipId clip)
{
    std::vector<ReviewEvent> events;
    RETURN_IF_FAILED(project.read([&](Store::Session& session) -> Result<> {
        events = session.reviewEvents(clip);
        return {};
    }));
    return events;
}

Result<std::vector<ReviewRow>> reviewRows(Project& project, std::optional<ClipId> clip)
{
    std::vector<ReviewRow> rows;
    const Catalog& catalog = project.catalog();
    const auto addRows = [&](const Clip& owner, const Annotations& labels, const std::vector<ReviewItem>& items) {
        // Before anybody has started on a clip, "is anybody missing?" is no question yet.
        if (labels.isEmpty() && std::ranges::all_of(items, [](const ReviewItem& item) {
                return item.standing.state == ReviewState::Draft;
            })) {
            return;
        }
        for (const ReviewItem& item : items) {
            const Track* track = item.sample.track ? labels.find(*item.sample.track) : nullptr;
            rows.push_back({.clip = owner.id,
                            .clipName = owner.name,
                            .subject = titleOf(item.sample, labels, catalog.schema),
                            .person = track != nullptr ? std::optional(track->header.number) : std::nullopt,
                            .checker = item.standing.verdict ? catalog.nameOf(item.standing.verdict->user) : QString(),
                            .item = item});
        }
    };
    RETURN_IF_FAILED(project.read([&](Store::Session& session) -> Result<> {
        forEachReviewedClip(project, session, clip, addRows);
        return {};
    }));
    return rows;
}

Result<ReviewRow> reviewRow(Project& project, SampleId sample)
{
    std::optional<ClipId> clip;
    RETURN_IF_FAILED(project.read([&](Store::Session& session) -> Result<> {
        clip = session.clipOf(sample);
        return {};
    }));
    ASSIGN_OR_RETURN(const auto rows, reviewRows(project, clip));
    const auto row = std::ranges::find(rows, sample, [](const ReviewRow& other) { return other.item.sample.id; });
    if (row == rows.end()) {
        return fail(Tr::tr("The project has no such sample. List the samples to see their ids."));
    }
    return *row;
}

Result<int> submitForReview(Project& project, std::optional<ClipId> clip)
{
    ASSIGN_OR_RETURN(const User user, project.user());
    int count = 0;
    RETURN_IF_FAILED(project.write([&](Store::Session& session) -> Result<> {
        forEachReviewedClip(project, session, clip,
                            [&](const Clip& owner, const Annotations& labels, const std::vector<ReviewItem>& items) {
                                if (clip || !labels.isEmpty()) {
                                    const auto events = submissions(items, session.authorship(owner.labels), user);
                                    session.append(owner.id, events);
                                    count += static_cast<int>(events.size());
                                }
                            });
        return {};
    }));
    return count;
}

Result<Standing> scoreSample(Project& project, ClipId clip, const Sample& seen, Score score, const QString& comment)
{
    return judge(project, clip, seen,
                 [&](const ReviewItem& item, const User& user) { return scoring(item, user, score, comment); });
}

Result<Standing> decideSample(Project& project, ClipId clip, const Sample& seen, Decision decision,
                              const QString& reason)
{
    return judge(project, clip, seen, [&](const ReviewItem& item, const User& user) {
        return deciding(item, user, project.catalog().users, decision, reason);
    });
}

Result<> writeReviewReport(Project& project, const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix != "csv" && suffix != "html") {
        return fail(Tr::tr("\"%1\" must end in .html or .csv, which decides the kind of report."), path);
    }
    ASSIGN_OR_RETURN(const auto rows, reviewRows(project));
    return writeOutput(path, suffix == "csv" ? reportAsCsv(rows)
                                             : reportAsHtml(QFileInfo(project.path()).completeBaseName(), rows));
}

} // namespace kinemark
