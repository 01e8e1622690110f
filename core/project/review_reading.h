#pragma once

#include "project/project.h"
#include "review/overview.h"
#include "review/versions.h"

namespace kinemark {

// Each clip's samples are listed in the project file, so that its review can be read without its labels. A list that
// an edit has outdated is made again by whoever next needs it.

/// Also lists them. `labels` are the clip's, as they are in `session`.
std::vector<Sample> listSamples(Store::Session& session, const Clip& clip, const Annotations& labels,
                                const Policy& policy);
/// Whether the list is up to date and has the sample with that digest.
bool isListedAs(Store::Session& session, const Clip& clip, const Sample& sample, const Policy& policy);
/// Brings the lists up to date, if the project can be written.
void refreshSampleLists(Project& project, const QList<Clip>& clips);
/// Empty if the list is outdated.
Result<std::optional<std::vector<Sample>>> listedSamples(Project& project, const Clip& clip);

/// Without the first `skipped`.
Result<QList<ReviewEvent>> reviewEventsOf(Project& project, ClipId clip, qsizetype skipped = 0);

/// The reviews of a project's clips. Reading again costs only what has changed. Copies are cheap.
class ProjectReview {
public:
    enum class Clips { All, Submitted, WithNewRows };

    static Result<ProjectReview> read(Project& project, std::optional<ClipId> only = std::nullopt,
                                      const Progress& progress = {});

    Result<QList<Clip>> outdated(Project& project, Clips which) const;
    Result<> update(Project& project, const QList<Clip>& clips, const Progress& progress = {});

    /// For one that the caller keeps up to date.
    void put(ClipId clip, std::shared_ptr<const ClipReview> review) { m_clips[clip] = {{}, std::move(review)}; }

    /// Null if it has not been read.
    const ClipReview* of(ClipId clip) const;
    ClipReviews inOrderOf(const Catalog& catalog) const;

private:
    struct Entry {
        Digest stamp;
        std::shared_ptr<const ClipReview> review;
    };

    std::map<ClipId, Entry> m_clips;
};

/// Reads only the clip that the sample was submitted in.
Result<ReviewItem> reviewItem(Project& project, SampleId sample);

/// What a checker saw of the sample before its latest edits, and how that differs.
struct LastLook {
    ReviewEvent event;
    std::optional<Comparison> comparison; ///< Empty if that version was not kept.
    bool isUnchanged = false;
};
/// Empty if nobody has looked at the sample before.
Result<std::optional<LastLook>> lastLookAt(Project& project, const ReviewItem& item);

/// As HTML or CSV, by the suffix of `path`. A CSV file holds the one table with the keyword `table`.
Result<> writeReviewReport(Project& project, const QString& path, const QString& table = "samples",
                           const Progress& progress = {});
QStringList reviewTableKeywords();

} // namespace kinemark
