#pragma once

#include "model/team_records.h"
#include <QDir>
#include <set>

namespace kinemark {

class Database;

/// The rows by which copies of a project exchange work. It lives within one transaction.
class TeamRows {
public:
    TeamRows(Database& database, const QDir& folder) : m_database(database), m_folder(folder) {}

    /// Whether it has been packed, merged or synchronised, or is itself a package.
    bool isShared();
    std::vector<Setting> settings();
    /// Oldest first, as are all lists here. With a clip, only those about it; else those about none.
    Records records(const Clip* clip);
    /// The same, for those that the relay lacks.
    Records unsent(const Clip* clip);
    std::set<ClipId> clipsWithUnsent();
    std::int64_t unsentCount();
    bool isUnsent(EventId record);
    /// How many records there are of each kind. An edit that was undone does not count.
    std::vector<std::int64_t> tally();
    std::vector<Conflict> openConflicts();
    std::int64_t openConflictCount();

    /// Takes out of `records` those that the project has, and gives their ids.
    std::vector<EventId> takeKnown(Records& records);
    void append(const Records& records);
    void remove(std::span<const EventId> records);
    void markSent(std::span<const EventId> records);
    void markAllUnsent();

    /// All people, actions and regions, but keys and detections only of `units`. With `near`, only the keys on and next
    /// to those frames, and no actions.
    Annotations labels(LayerId layer, const std::set<MergeUnit>& units, std::optional<FrameRange> near = {});
    /// Without an entry in the history.
    void writeLabels(LayerId layer, const Change& change);
    /// Keeps the people whom `change` deletes until the relay knows, since it sends only the keys that others change.
    void keepDeleted(const Change& change);
    /// With their tubes. Empty if they were not kept.
    Annotations deleted(TrackId person);

    std::optional<RelayLink> link();
    void put(const std::optional<RelayLink>& link);
    /// The package that this project is.
    std::optional<LoanId> loan();
    void put(const Loan& loan);
    /// What it takes to undo the last merge.
    std::vector<QByteArray> lastMerge();
    void putLastMerge(const std::vector<QByteArray>& parts);

private:
    Records read(const Clip* clip, bool onlyUnsent);

    Database& m_database;
    QDir m_folder;
};

} // namespace kinemark
