#pragma once

#include "project/merge_summary.h"
#include "store/store.h"
#include "team/catalog_merge.h"
#include "team/label_merge.h"
#include "team/schema_merge.h"

namespace kinemark {

/// Takes another copy's work into a project, within one transaction: the one merge behind packages and the relay.
class Reception {
public:
    Reception(Store::Session& session, UserId user, Arriving arriving, FileFinder find);

    /// First, what is about no one clip.
    /// `schema` is the one that a package's labels are in.
    void takeCommon(Records records, const std::optional<Schema>& schema = {});

    struct ClipWork {
        Records records; ///< Those that the project lacks.
        /// Tells the entries that the other side lacks. Without it, they are those that the relay lacks.
        std::function<bool(EventId)> isOnlyMine;
        /// With the keys of at least those units; with none given, of all.
        std::function<Annotations(const std::optional<std::set<MergeUnit>>&)> labels;
    };
    /// Hears of each change to labels, and of what it applies to. If it returns false the change is left unwritten.
    std::function<bool(const Clip&, const Annotations&, const Change&)> onChange;
    void takeClip(ClipWork work);
    /// Null if nothing here stands for that clip of the other side.
    const Clip* clipFor(ClipId theirs) const;

    const MergeSummary& summary() const { return m_summary; }
    /// The other side's, and those of the merge itself.
    const std::vector<EventId>& added() const { return m_added; }
    const std::set<UserId>& authors() const { return m_authors; }
    void append(const Records& records);

private:
    void storeCatalog(const Catalog& before);
    void storeSchema(const Schema& schema, bool isOwnVersion);
    UserId userFor(UserId theirs);
    const Clip* clipOf(const Records& records) const;
    void translate(Records& records, const Clip* clip);
    /// Gives the merge's own records.
    Records mergeLabels(const Clip& clip, ClipWork& work);
    Annotations withDeleted(Annotations theirs, const Touches& touches, const Annotations& mine);
    QString namesBehind(std::span<const Entry> entries, MergeUnit unit) const;
    void takeReviewSteps(const Clip& clip, std::vector<ClipEvent>& events);

    Store::Session& m_session;
    TeamRows m_rows;
    UserId m_user;
    Arriving m_arriving;
    FileFinder m_find;
    std::vector<Setting> m_settings;
    MergedCatalog m_merged;
    std::vector<Schema> m_sources;
    MergeSummary m_summary;
    std::vector<EventId> m_added;
    std::set<UserId> m_authors;
};

} // namespace kinemark
