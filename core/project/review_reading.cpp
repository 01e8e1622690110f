#include "project/review_reading.h"
#include "project/output_file.h"
#include <QFileInfo>

namespace kinemark {
namespace {

Digest listStampOf(Store::Session& session, const Clip& clip, const Policy& policy)
{
    Hasher hasher;
    hasher.add(session.revision(clip.labels), clip.frameCount, policy.sampleLength);
    return hasher.digest();
}

Digest reviewStampOf(Store::Session& session, const Clip& clip, const Policy& policy)
{
    Hasher hasher;
    hasher.add(listStampOf(session, clip, policy), session.reviewEventCount(clip.id), policy.maximumRounds);
    return hasher.digest();
}

struct SampleList {
    ClipId clip;
    Digest stamp;
    std::vector<Sample> samples;
};

/// Before anybody has started on a clip, "is anybody missing?" is no question yet.
SampleList madeList(Project& project, Store::Session& session, const Clip& clip)
{
    const Policy& policy = project.catalog().policy;
    const Annotations labels = project.peek(session, clip.labels);
    const bool isUntouched = labels.isEmpty() && session.reviewEventCount(clip.id) == 0;
    return {clip.id, listStampOf(session, clip, policy),
            isUntouched ? std::vector<Sample>() : samplesOf(clip, labels, policy)};
}

bool isListed(Store::Session& session, const Clip& clip, const Policy& policy)
{
    return session.sampleStamp(clip.id) == listStampOf(session, clip, policy);
}

void keepLists(Project& project, const std::vector<SampleList>& lists)
{
    if (!lists.empty()) {
        // A read-only project is only slower to survey.
        std::ignore = project.write([&](Store::Session& session) -> Result<> {
            for (const SampleList& list : lists) {
                session.putSamples(list.clip, list.samples, list.stamp);
            }
            return {};
        });
    }
}

const ReviewEvent* lastLookIn(const Standing& standing)
{
    const auto correction =
        std::find_if(standing.events.rbegin(), standing.events.rend(), [](const ReviewEvent& event) {
            return event.step != ReviewStep::Correct && event.step != ReviewStep::Reply;
        });
    const bool isCorrected = correction != standing.events.rend() && standing.events.last().step == ReviewStep::Correct;
    return isCorrected && standing.verdict() == nullptr ? &*correction : standing.verdict();
}

} // namespace

std::vector<Sample> listSamples(Store::Session& session, const Clip& clip, const Annotations& labels,
                                const Policy& policy)
{
    if (std::vector<Sample> listed = isListed(session, clip, policy) ? session.samples(clip.id) : std::vector<Sample>();
        !listed.empty()) {
        return listed;
    }
    std::vector<Sample> samples = samplesOf(clip, labels, policy);
    session.putSamples(clip.id, samples, listStampOf(session, clip, policy));
    return samples;
}

bool isListedAs(Store::Session& session, const Clip& clip, const Sample& sample, const Policy& policy)
{
    return isListed(session, clip, policy) && session.lists(clip.id, sample);
}

void refreshSampleLists(Project& project, const QList<Clip>& clips)
{
    std::vector<SampleList> lists;
    std::ignore = project.read([&](Store::Session& session) -> Result<> {
        for (const Clip& clip : clips) {
            if (session.revision(clip.labels) != Revision() && !isListed(session, clip, project.catalog().policy)) {
                lists.push_back(madeList(project, session, clip));
            }
        }
        return {};
    });
    keepLists(project, lists);
}

Result<std::optional<std::vector<Sample>>> listedSamples(Project& project, const Clip& clip)
{
    return project.read<std::optional<std::vector<Sample>>>([&](Store::Session& session) {
        return isListed(session, clip, project.catalog().policy) ? std::optional(session.samples(clip.id))
                                                                 : std::nullopt;
    });
}

Result<QList<ReviewEvent>> reviewEventsOf(Project& project, ClipId clip, qsizetype skipped)
{
    return project.read<QList<ReviewEvent>>(
        [&](Store::Session& session) { return session.reviewEvents(clip, skipped); });
}

Result<ProjectReview> ProjectReview::read(Project& project, std::optional<ClipId> only, const Progress& progress)
{
    const Clip* clip = only ? project.catalog().find(*only) : nullptr;
    if (only && clip == nullptr) {
        return fail(Tr::tr("Its clip was removed. A lead can bring the clip back."));
    }
    ProjectReview review;
    RETURN_IF_FAILED(review.update(project, clip != nullptr ? QList{*clip} : project.catalog().clips, progress));
    return review;
}

Result<QList<Clip>> ProjectReview::outdated(Project& project, Clips which) const
{
    QList<Clip> clips;
    RETURN_IF_FAILED(project.read([&](Store::Session& session) -> Result<> {
        for (const Clip& clip : project.catalog().clips) {
            const auto known = m_clips.find(clip.id);
            const qsizetype rowsRead =
                which == Clips::WithNewRows && known != m_clips.end() ? known->second.review->events.size() : 0;
            if ((which == Clips::All || session.reviewEventCount(clip.id) != rowsRead) &&
                (known == m_clips.end() ||
                 known->second.stamp != reviewStampOf(session, clip, project.catalog().policy))) {
                clips.append(clip);
            }
        }
        return {};
    }));
    return clips;
}

Result<> ProjectReview::update(Project& project, const QList<Clip>& clips, const Progress& progress)
{
    const Policy& policy = project.catalog().policy;
    std::vector<SampleList> made;
    for (const Clip& clip : clips) {
        if (progress.isCancelled()) {
            keepLists(project, made);
            return fail(Tr::tr("Cancelled."));
        }
        // One transaction a clip, so that another program's edits need not wait for all.
        RETURN_IF_FAILED(project.read([&](Store::Session& session) -> Result<> {
            const bool isNew = session.revision(clip.labels) == Revision() && session.reviewEventCount(clip.id) == 0;
            std::vector<Sample> samples;
            if (!isNew) {
                samples = isListed(session, clip, policy) ? session.samples(clip.id)
                                                          : made.emplace_back(madeList(project, session, clip)).samples;
            }
            auto review = std::make_shared<ClipReview>();
            review->events = session.reviewEvents(clip.id);
            review->items = reviewItems(clip.id, samples, std::as_const(review->events), policy);
            m_clips[clip.id] = {reviewStampOf(session, clip, policy), std::move(review)};
            return {};
        }));
        progress.report(&clip - clips.constData() + 1, clips.size());
    }
    keepLists(project, made);
    return {};
}

const ClipReview* ProjectReview::of(ClipId clip) const
{
    const auto found = m_clips.find(clip);
    return found != m_clips.end() ? found->second.review.get() : nullptr;
}

ClipReviews ProjectReview::inOrderOf(const Catalog& catalog) const
{
    ClipReviews reviews;
    for (const Clip& clip : catalog.clips) {
        if (const ClipReview* review = of(clip.id)) {
            reviews.emplace_back(&clip, review);
        }
    }
    return reviews;
}

Result<ReviewItem> reviewItem(Project& project, SampleId sample)
{
    ASSIGN_OR_RETURN(auto clip, project.read<std::optional<ClipId>>(
                                    [&](Store::Session& session) { return session.clipOf(sample); }));
    ASSIGN_OR_RETURN(const ProjectReview reviews, ProjectReview::read(project, clip));
    for (const auto& entry : reviews.inOrderOf(project.catalog())) {
        if (const ReviewItem* item = entry.second->find(sample)) {
            return *item;
        }
    }
    return fail(Tr::tr("The project has no such sample. List the samples to see their ids."));
}

Result<std::optional<LastLook>> lastLookAt(Project& project, const ReviewItem& item)
{
    const ReviewEvent* event = lastLookIn(item.standing);
    if (event == nullptr) {
        return std::nullopt;
    }
    LastLook look{.event = *event, .isUnchanged = event->sample.digest == item.sample.digest};
    RETURN_IF_FAILED(project.read([&](Store::Session& session) -> Result<> {
        const auto version = event->sample.isDeleted() ? Annotations() : session.version(event->sample);
        if (const Clip* clip = project.catalog().find(item.clip); clip != nullptr && version && !look.isUnchanged) {
            const Annotations labels = project.current(session, clip->labels);
            look.comparison = compared(item.sample, labels, event->sample, *version, project.catalog());
        }
        return {};
    }));
    return look;
}

QStringList reviewTableKeywords()
{
    return {"samples", "log", "clips", "people", "groups", "escalations"};
}

Result<> writeReviewReport(Project& project, const QString& path, const QString& table, const Progress& progress)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix != "csv" && suffix != "html") {
        return fail(Tr::tr("\"%1\" must end in .html or .csv, which decides the kind of report."), path);
    }
    if (suffix == "html" && table != "samples") {
        return fail(Tr::tr("One table by itself is written as CSV. Give a name that ends in .csv."));
    }
    ASSIGN_OR_RETURN(const ProjectReview read, ProjectReview::read(project, {}, progress));
    const Catalog& catalog = project.catalog();
    const ClipReviews reviews = read.inOrderOf(catalog);
    Report report = overviewOf(QFileInfo(project.path()).completeBaseName(), reviews, catalog).report;
    report.notes.append(
        filled(Tr::tr("As it stood on %1."), QDateTime::currentDateTime().toString("yyyy-MM-dd hh:mm")));
    report.tables.append(table == "log" ? logTable(reviews, catalog) : sampleTable(reviews, catalog));
    const auto chosen = std::ranges::find(report.tables, table, &Table::keyword);
    if (chosen == report.tables.end()) {
        return fail(Tr::tr("There is no table \"%1\". The tables: %2."), table, reviewTableKeywords().join(", "));
    }
    return writeOutput(path, suffix == "csv" ? asCsv(*chosen) : asHtml(report));
}

} // namespace kinemark
