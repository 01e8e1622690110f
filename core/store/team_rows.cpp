#include "store/team_rows.h"
#include "model/stored_time.h"
#include "model/wire.h"
#include "store/annotation_rows.h"
#include "store/review_rows.h"
#include <format>

namespace kinemark {
namespace {

constexpr std::array recordTables{"setting",   "history",  "setup_history", "review_event",
                                  "dismissal", "conflict", "resolution"};

constexpr const char* openConflictRows =
    "FROM conflict WHERE id NOT IN (SELECT conflict_id FROM resolution) AND NOT EXISTS "
    "(SELECT 1 FROM clip WHERE clip.id = clip_id AND removed_name IS NOT NULL)";

QDateTime timeIn(const Query& row, int column)
{
    return storedTime(row.wide(column));
}

std::int64_t timeColumn(const QDateTime& time)
{
    return time.toMSecsSinceEpoch();
}

template <class Record> Record recordIn(const Query& row)
{
    Record record;
    if (!fromWire(row.bytes(0), record)) {
        throw DamagedRow{Tr::tr("a record of the team's work cannot be read")};
    }
    return record;
}

template <class Record> std::vector<Record> recordsIn(Query& row)
{
    std::vector<Record> records;
    while (row.next()) {
        records.push_back(recordIn<Record>(row));
    }
    return records;
}

/// The rows of `table` whose `owner` is ?1. Unsent ones are found from their own short list.
std::string selection(const std::string& columns, const std::string& table, const std::string& owner, bool onlyUnsent)
{
    return "SELECT " + columns + " FROM " + table + " WHERE " + (onlyUnsent ? "id IN unsent AND +" : "") + owner +
           " = ?1 ORDER BY rowid";
}

FrameRange framesIn(const Query& row, int column)
{
    const auto frame = [&](int place) { return Frame{std::clamp(row.integer(place), 0, frameLimit.index)}; };
    return {frame(column), frame(column + 1)};
}

std::vector<Entry> readEntries(Database& database, LayerId layer, bool onlyUnsent)
{
    std::vector<Entry> entries;
    Query row(database,
              selection("id, user_id, time, title, undoes_id, revision", "history", "layer_id", onlyUnsent).c_str());
    Query authorship(database, "SELECT * FROM authorship WHERE history_id = ? ORDER BY rowid");
    Query touches(database, "SELECT * FROM touch WHERE history_id = ? AND part BETWEEN 0 AND 10 ORDER BY rowid");
    for (row.with(layer); row.next();) {
        Entry& entry = entries.emplace_back(Entry{{row.wide(0)},
                                                  layer,
                                                  {row.wide(1)},
                                                  timeIn(row, 2),
                                                  row.text(3),
                                                  row.optionalId<EventId>(4),
                                                  row.optionalId<std::int64_t>(5)});
        for (authorship.with(entry.id); authorship.next();) {
            entry.authorship.push_back({authorship.text(1), authorship.optionalId<TrackId>(2),
                                        authorship.optionalId<ActionId>(3), framesIn(authorship, 4),
                                        authorship.integer(6) != 0});
        }
        for (touches.with(entry.id); touches.next();) {
            entry.touches.push_back({static_cast<Part>(touches.integer(1)), touches.wide(2), framesIn(touches, 3)});
        }
    }
    return entries;
}

void writeEntries(Database& database, std::span<const Entry> entries)
{
    Query edit(database, "INSERT INTO history VALUES (?, ?, ?, ?, ?, ?, ?)");
    for (const Entry& entry : entries) {
        if (!entry.layer) {
            Query(database, "INSERT INTO setup_history VALUES (?, ?, ?, ?)")
                .run(entry.id, entry.user, timeColumn(entry.time), entry.title);
            continue;
        }
        edit.run(entry.id, entry.layer, entry.user, timeColumn(entry.time), entry.title, entry.undoes, entry.revision);
        writeAuthorship(database, entry.id, entry.authorship);
        insertRows(database, "INSERT INTO touch", entry.touches, [&](const Touch& touch) {
            return std::tuple(entry.id, touch.part, touch.id, touch.frames.first, touch.frames.end);
        });
    }
}

} // namespace

bool TeamRows::isShared()
{
    return Query(m_database, "SELECT 1 FROM setting").next();
}

std::vector<Setting> TeamRows::settings()
{
    return recordsIn<Setting>(Query(m_database, "SELECT record FROM setting ORDER BY rowid").with());
}

Records TeamRows::records(const Clip* clip)
{
    return read(clip, false);
}

Records TeamRows::unsent(const Clip* clip)
{
    return read(clip, true);
}

Records TeamRows::read(const Clip* clip, bool onlyUnsent)
{
    Records records;
    const auto select = [&](const char* columns, const char* table, const char* owner) {
        return Query(m_database, selection(columns, table, owner, onlyUnsent).c_str());
    };
    if (clip == nullptr) {
        records.settings = recordsIn<Setting>(select("record", "setting", "1").with(1));
        Query row = select("*", "setup_history", "1");
        for (row.with(1); row.next();) {
            records.entries.push_back({{row.wide(0)}, std::nullopt, {row.wide(1)}, timeIn(row, 2), row.text(3)});
        }
        return records;
    }
    records.entries = readEntries(m_database, clip->labels, onlyUnsent);
    for (const ReviewEvent& event :
         onlyUnsent ? readUnsentEvents(m_database, clip->id) : readReviewEvents(m_database, clip->id, 0)) {
        records.events.push_back({clip->id, event});
    }
    Query row = select("*", "dismissal", "clip_id");
    for (row.with(clip->id); row.next();) {
        records.dismissals.push_back(
            {{row.wide(5)}, clip->id, {{row.wide(1)}, {row.wide(2)}, timeIn(row, 3), row.text(4)}});
    }
    records.conflicts = recordsIn<Conflict>(select("record", "conflict", "clip_id").with(clip->id));
    records.resolutions = recordsIn<Resolution>(
        select("record", "resolution", "(SELECT clip_id FROM conflict WHERE conflict.id = conflict_id)")
            .with(clip->id));
    return records;
}

std::set<ClipId> TeamRows::clipsWithUnsent()
{
    std::set<ClipId> clips;
    for (Query row(m_database, R"sql(
        SELECT clip_id FROM history JOIN layer ON layer.id = layer_id WHERE history.id IN unsent
        UNION SELECT clip_id FROM review_event WHERE id IN unsent
        UNION SELECT clip_id FROM dismissal WHERE id IN unsent
        UNION SELECT clip_id FROM conflict WHERE id IN unsent
            OR id IN (SELECT conflict_id FROM resolution WHERE id IN unsent))sql");
         row.next();) {
        clips.insert({row.wide(0)});
    }
    return clips;
}

std::int64_t TeamRows::unsentCount()
{
    return m_database.execAndGet("SELECT count(*) FROM unsent").getInt64();
}

std::vector<Conflict> TeamRows::openConflicts()
{
    return recordsIn<Conflict>(
        Query(m_database, std::format("SELECT record {} ORDER BY rowid", openConflictRows).c_str()).with());
}

std::int64_t TeamRows::openConflictCount()
{
    return m_database.execAndGet(std::format("SELECT count(*) {}", openConflictRows)).getInt64();
}

std::vector<EventId> TeamRows::takeKnown(Records& records)
{
    std::string sql;
    for (const char* table : recordTables) {
        sql += std::string(sql.empty() ? "" : " UNION ALL ") + "SELECT 1 FROM " + table + " WHERE id = ?1";
    }
    Query query(m_database, sql.c_str());
    std::vector<EventId> known;
    Records::forEachList(records, [&](auto& list) {
        std::erase_if(list, [&](const auto& record) {
            const bool isKnown = query.with(Records::idOf(record)).next();
            known.insert(known.end(), isKnown ? 1 : 0, Records::idOf(record));
            return isKnown;
        });
    });
    return known;
}

void TeamRows::append(const Records& records)
{
    for (const Setting& setting : records.settings) {
        Query(m_database, "INSERT INTO setting VALUES (?, ?, ?)").run(setting.id, setting.topic, toWire(setting));
    }
    writeEntries(m_database, records.entries);
    for (auto first = records.events.begin(); first != records.events.end();) {
        const ClipId clip = first->clip;
        std::vector<ReviewEvent> events;
        for (; first != records.events.end() && first->clip == clip; ++first) {
            events.push_back(first->event);
        }
        writeReviewEvents(m_database, clip, events);
    }
    for (const ClipDismissal& row : records.dismissals) {
        writeDismissal(m_database, row.clip, row.dismissal, row.id);
    }
    for (const Conflict& conflict : records.conflicts) {
        Query(m_database, "INSERT INTO conflict VALUES (?, ?, ?)").run(conflict.id, conflict.clip, toWire(conflict));
    }
    for (const Resolution& resolution : records.resolutions) {
        Query(m_database, "INSERT INTO resolution VALUES (?, ?, ?)")
            .run(resolution.id, resolution.conflict, toWire(resolution));
    }
}

void TeamRows::remove(std::span<const EventId> records)
{
    std::vector<std::string> statements{"DELETE FROM authorship WHERE history_id = ?",
                                        "DELETE FROM unsent WHERE id = ?"};
    std::ranges::transform(recordTables, std::back_inserter(statements),
                           [](const char* table) { return std::string("DELETE FROM ") + table + " WHERE id = ?"; });
    for (const std::string& statement : records.empty() ? std::vector<std::string>() : statements) {
        Query query(m_database, statement.c_str());
        std::ranges::for_each(records, [&](EventId id) { query.run(id); });
    }
}

void TeamRows::markSent(std::span<const EventId> records)
{
    Query query(m_database, "DELETE FROM unsent WHERE id = ?");
    std::ranges::for_each(records, [&](EventId id) { query.run(id); });
    m_database.exec("DELETE FROM deleted_track WHERE NOT EXISTS (SELECT 1 FROM unsent)");
}

void TeamRows::markAllUnsent()
{
    for (const std::string table : recordTables) {
        m_database.exec("REPLACE INTO unsent SELECT id FROM " + table +
                        (table == "history" ? " WHERE layer_id IN (SELECT id FROM layer WHERE name = '')" : ""));
    }
}

Annotations TeamRows::labels(LayerId layer, const std::set<MergeUnit>& units, std::optional<FrameRange> near)
{
    const auto isLeftOut = [&](const Track& track, std::int64_t) {
        return !units.contains({UnitKind::Track, track.id.value});
    };
    return readAnnotations(m_database, layer, {isLeftOut, units.contains({UnitKind::Loose}), near});
}

void TeamRows::writeLabels(LayerId layer, const Change& change)
{
    Query(m_database, "UPDATE layer SET revision = revision + 1 WHERE id = ?").run(layer);
    writeChange(m_database, layer, change);
}

void TeamRows::keepDeleted(const Change& change)
{
    for (const TrackChange& track : change.tracks) {
        if (!track.after && track.before && link()) {
            Annotations kept{
                {{track.id, *track.before, Channel<Box>(track.boxes.before), Channel<Pose>(track.poses.before)}}};
            std::ranges::copy_if(change.actions.before, std::back_inserter(kept.actions), [&](const Action& tube) {
                return tube.actor == track.id && findRow(change.actions.after, tube.id) == nullptr;
            });
            Query(m_database, "REPLACE INTO deleted_track VALUES (?, ?)").run(track.id, toWire(kept));
        }
    }
}

Annotations TeamRows::deleted(TrackId person)
{
    Query row(m_database, "SELECT labels FROM deleted_track WHERE id = ?");
    return row.with(person).next() ? recordIn<Annotations>(row) : Annotations();
}

std::optional<RelayLink> TeamRows::link()
{
    Query row(m_database, "SELECT * FROM relay");
    if (!row.next()) {
        return std::nullopt;
    }
    return RelayLink{row.text(0),
                     {row.wide(1)},
                     QDir::cleanPath(m_folder.absoluteFilePath(row.text(2))),
                     row.wide(3),
                     {row.wide(4)}};
}

void TeamRows::put(const std::optional<RelayLink>& link)
{
    m_database.exec(link ? "DELETE FROM relay" : "DELETE FROM relay; DELETE FROM unsent; DELETE FROM deleted_track");
    if (link) {
        Query(m_database, "INSERT INTO relay VALUES (?, ?, ?, ?, ?)")
            .run(link->url, link->user, m_folder.relativeFilePath(link->videos), link->cursor, link->lastRecord);
    }
}

std::optional<LoanId> TeamRows::loan()
{
    Query row(m_database, "SELECT loan_id FROM project");
    return row.next() ? row.optionalId<LoanId>(0) : std::nullopt;
}

void TeamRows::put(const Loan& loan)
{
    Query(m_database, "UPDATE project SET loan_id = ?, holder_id = ?").run(loan.id, loan.user);
}

std::vector<std::int64_t> TeamRows::tally()
{
    std::vector<std::int64_t> counts;
    for (const std::string table : recordTables) {
        const std::string count = table == "history" ? "count(*) - 2 * count(undoes_id)" : "count(*)";
        counts.push_back(m_database.execAndGet(std::format("SELECT {} FROM {}", count, table)).getInt64());
    }
    return counts;
}

bool TeamRows::isUnsent(EventId record)
{
    return Query(m_database, "SELECT 1 FROM unsent WHERE id = ?").with(record).next();
}

std::vector<QByteArray> TeamRows::lastMerge()
{
    std::vector<QByteArray> parts;
    for (Query row(m_database, "SELECT record FROM last_merge ORDER BY rowid"); row.next();) {
        parts.push_back(row.bytes(0).toByteArray());
    }
    return parts;
}

void TeamRows::putLastMerge(const std::vector<QByteArray>& parts)
{
    m_database.exec("DELETE FROM last_merge");
    for (const QByteArray& part : parts) {
        Query(m_database, "INSERT INTO last_merge VALUES (?)").run(part);
    }
}

} // namespace kinemark
