#pragma once

#include "model/catalog.h"
#include "model/change.h"
#include "model/history.h"
#include "model/review_records.h"
#include "store/team_rows.h"

#include <functional>
#include <memory>

namespace kinemark {

class Database;

/// Counts the commits to a layer, so that a second process is never overwritten in silence.
struct Revision {
    std::int64_t value = 0;

    bool operator==(const Revision&) const = default;
};

struct StoredLayer {
    Annotations annotations;
    Revision revision;
};

struct HistoryEntry {
    EventId id;
    UserId user;
    QString title;
    std::optional<EventId> undoes;
    std::vector<Authorship> authorship;
};

/// A project file: SQLite with the rollback journal, so that a copy of the open file holds all that was saved.
/// For one thread at a time.
class Store {
public:
    /// The reads and writes of one transaction.
    class Session {
    public:
        /// With the removed clips.
        Catalog catalog();
        Schema schema();
        /// Newest first.
        std::vector<HistoryRow> history(const HistoryFilter& filter);
        Revision revision(LayerId layer);
        /// Of the whole file. Only other programs' commits change it.
        Revision outsideRevision();
        StoredLayer layer(LayerId layer);
        /// The same, reading only the people who have changed since `known`.
        StoredLayer layer(LayerId layer, const StoredLayer& known);
        /// Without loading the rest of the layer.
        QList<Action> intervals(LayerId layer);
        /// Oldest first, without the first `skipped`.
        QList<ReviewEvent> reviewEvents(ClipId clip, qsizetype skipped = 0);
        /// A sample's own, and those of all whose place it has taken.
        QList<ReviewEvent> eventsBehind(SampleId sample);
        qsizetype reviewEventCount(ClipId clip);
        /// Says for which labels `samples` holds. Empty if no list is kept.
        std::optional<Digest> sampleStamp(ClipId clip);
        std::vector<Sample> samples(ClipId clip);
        /// With that digest.
        bool lists(ClipId clip, const Sample& sample);
        /// As review rows had them, for some frames of each person and of the rest, unless that version is kept.
        std::vector<Sample> samplesWithoutVersion(ClipId clip,
                                                  const std::map<std::optional<TrackId>, FrameRange>& near);
        std::optional<Annotations> version(const Sample& sample);
        /// Empty for a sample that was never submitted.
        std::optional<ClipId> clipOf(SampleId sample);
        std::vector<Authorship> authorship(LayerId layer);
        std::vector<Dismissal> dismissals(ClipId clip);
        std::map<ClassId, std::vector<int>> actionLengths();
        /// Whether the user has edited, submitted or scored anything.
        bool hasWorked(UserId user);
        /// The same, or any other row names them.
        bool isOnRecord(UserId user);

        /// Gives the layer's new revision.
        Revision apply(LayerId layer, const Change& change, const HistoryEntry& entry);
        /// Tags and layers are added to those that a clip has. Its view and its listing are left as they are.
        void put(const QList<Clip>& clips);
        /// Their names, and whether they are removed.
        void putListings(const QList<Clip>& clips);
        void put(ClipId clip, const View& view);
        /// An empty one, with its history.
        void remove(LayerId layer);
        /// One without layers.
        void remove(ClipId clip);
        void put(const User& user);
        /// One who has not worked.
        void remove(UserId user);
        void put(const Policy& policy);
        void putSamples(ClipId clip, std::span<const Sample> samples, Digest stamp);
        void putVersion(const Sample& sample, const Annotations& version);
        void removeVersions();
        void put(const Schema& schema);
        void putTags(ClipId clip, const QStringList& tags);
        /// Enters a change to the whole project into the history.
        void note(UserId user, const QString& title);
        void append(ClipId clip, std::span<const ReviewEvent> events);
        void append(ClipId clip, const Dismissal& dismissal);

        TeamRows team();

    private:
        friend class Store;
        explicit Session(Store& store) : m_store(store) {}

        Store& m_store;
    };
    using Work = std::function<Result<>(Session&)>;

    /// The file appears whole or not at all, and never replaces another.
    static Result<std::unique_ptr<Store>> create(const QString& path, const Catalog& catalog);
    static Result<std::unique_ptr<Store>> open(const QString& path);
    /// Whether the file claims to be a project, of any version.
    static bool isProject(const QString& path);
    ~Store();

    const QString& path() const { return m_path; }
    Result<> read(const Work& work);
    /// All of `work` is on the disk when this succeeds, and none of it if it fails.
    Result<> write(const Work& work);
    /// Whether another program has written to the file since the last call. Never waits for one.
    bool takeOutsideChange();

private:
    explicit Store(QString path);
    void connect(int flags);
    Result<> checkFormat();
    void upgrade();
    Result<> regainWriting();

    QString m_path;
    std::unique_ptr<Database> m_database;
    int m_dataVersion = 0;
};

} // namespace kinemark
