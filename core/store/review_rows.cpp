#include "store/review_rows.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace kinemark {

std::vector<ReviewEvent> readReviewEvents(SQLite::Database& database, ClipId clip)
{
    std::vector<ReviewEvent> events;
    Query row(database, "SELECT * FROM review_event WHERE clip_id = ? ORDER BY rowid");
    for (row.with(clip); row.next();) {
        events.push_back({.id = {row.wide(0)},
                          .sample = {row.wide(2)},
                          .digest = {row.wide(3)},
                          .step = static_cast<ReviewStep>(row.integer(4)),
                          .user = {row.wide(5)},
                          .time = QDateTime::fromMSecsSinceEpoch(row.wide(6), Qt::UTC),
                          .score = {row.integer(7)},
                          .comment = row.text(8),
                          .authorGroups = row.json(9).toVariant().toStringList()});
    }
    return events;
}

void writeReviewEvents(SQLite::Database& database, ClipId clip, std::span<const ReviewEvent> events)
{
    Query insert(database, "INSERT INTO review_event VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    for (const ReviewEvent& event : events) {

        insert.run(event.id, clip, event.sample, event.digest, event.step, event.user,
                   std::int64_t{event.time.toMSecsSinceEpoch()},
                   event.step == ReviewStep::Score ? std::optional(event.score) : std::nullopt, event.comment,
                   QJsonDocument(QJsonArray::fromStringList(event.authorGroups)));
    }
}

std::vector<Authorship> readAuthorship(SQLite::Database& database, LayerId layer)
{
    std::vector<Authorship> edits;
    Query row(database,
              "SELECT DISTINCT group_name, track_id, action_id, first_frame, end_frame "
              "FROM history JOIN authorship ON history_id = history.id WHERE layer_id = ?1 AND history.id NOT IN "
              "(SELECT undoes_id FROM history WHERE layer_id = ?1 AND undoes_id IS NOT NULL)");
    for (row.with(layer); row.next();) {
        edits.push_back({row.text(0),
                         row.optionalId<TrackId>(1),
                         row.optionalId<ActionId>(2),
                         {{row.integer(3)}, {row.integer(4)}}});
    }
    return edits;
}

void writeAuthorship(SQLite::Database& database, EventId entry, std::span<const Authorship> edits)
{
    Query insert(database, "INSERT INTO authorship VALUES (?, ?, ?, ?, ?, ?)");
    for (const Authorship& edit : edits) {
        insert.run(entry, edit.group, edit.track, edit.action, edit.frames.first, edit.frames.end);
    }
}

std::vector<Dismissal> readDismissals(SQLite::Database& database, ClipId clip)
{
    std::vector<Dismissal> dismissals;
    Query row(database, "SELECT finding_id, user_id, time, reason FROM dismissal WHERE clip_id = ? ORDER BY rowid");
    for (row.with(clip); row.next();) {
        dismissals.push_back(
            {{row.wide(0)}, {row.wide(1)}, QDateTime::fromMSecsSinceEpoch(row.wide(2), Qt::UTC), row.text(3)});
    }
    return dismissals;
}

void writeDismissal(SQLite::Database& database, ClipId clip, const Dismissal& dismissal)
{
    Query(database, "INSERT INTO dismissal VALUES (?, ?, ?, ?, ?)")
        .run(clip, dismissal.finding, dismissal.user, std::int64_t{dismissal.time.toMSecsSinceEpoch()},
             dismissal.reason);
}

std::map<ClassId, std::vector<int>> readActionLengths(SQLite::Database& database)
{
    std::map<ClassId, std::vector<int>> lengths;
    for (Query row(
             database,
             "SELECT class_id, end_frame - first_frame FROM action JOIN layer ON layer.id = layer_id WHERE name = ''");
         row.next();) {
        lengths[{row.wide(0)}].push_back(row.integer(1));
    }
    return lengths;
}

} // namespace kinemark
