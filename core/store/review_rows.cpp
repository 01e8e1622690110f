#include "store/review_rows.h"
#include "model/stored_time.h"
#include "store/sample_rows.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace kinemark {
namespace {

/// The rows that `row` selects whole from `review_event`.
QList<ReviewEvent> eventsFrom(Query& row)
{
    // Nearly all rows name the same few groups.
    QHash<QByteArray, QStringList> groups;
    QList<ReviewEvent> events;
    while (row.next()) {
        const QByteArray groupColumn = row.bytes(9).toByteArray();
        if (!groups.contains(groupColumn)) {
            groups.insert(groupColumn, row.json(9).toVariant().toStringList());
        }
        const bool isPlain = row.isNull(11) && !row.bytes(8).isEmpty();
        events.append({.id = {row.wide(0)},
                       .sample = sampleFrom(row, 2, 14),
                       .step = static_cast<ReviewStep>(row.integer(4)),
                       .user = {row.wide(5)},
                       .time = storedTime(row.wide(6)),
                       .score = {std::clamp(row.integer(7), 0, Score::highest)},
                       .isPassed = row.integer(10) != 0,
                       .remarks = isPlain ? QList<Remark>(1, {row.text(8)}) : remarksIn(row.json(11)),
                       .authorGroups = groups.value(groupColumn),
                       .risk = row.integer(12),
                       .predecessors = samplesIn(row.json(13))});
        if (events.last().step > ReviewStep::Doubt) {
            throw DamagedRow{Tr::tr("a review step is unknown")};
        }
    }
    return events;
}

} // namespace

QList<ReviewEvent> readReviewEvents(Database& database, ClipId clip, qsizetype skipped)
{
    return eventsFrom(Query(database, "SELECT * FROM review_event WHERE clip_id = ? ORDER BY rowid LIMIT -1 OFFSET ?")
                          .with(clip, std::int64_t{skipped}));
}

QList<ReviewEvent> readUnsentEvents(Database& database, ClipId clip)
{
    return eventsFrom(
        Query(database, "SELECT * FROM review_event WHERE id IN unsent AND +clip_id = ? ORDER BY rowid").with(clip));
}

QList<ReviewEvent> readEventsBehind(Database& database, SampleId sample)
{
    return eventsFrom(Query(database, R"sql(
        WITH RECURSIVE line (id) AS (
            VALUES (?) UNION SELECT CAST(value AS INTEGER)
            FROM line JOIN review_event ON sample_id = line.id, json_each(predecessors_json))
        SELECT * FROM review_event WHERE sample_id IN line ORDER BY rowid)sql")
                          .with(sample));
}

void writeReviewEvents(Database& database, ClipId clip, std::span<const ReviewEvent> events)
{
    insertRows(database, "INSERT INTO review_event", events, [clip](const ReviewEvent& event) {
        const bool isScore = event.step == ReviewStep::Score;
        return withSubject(event.sample, event.id, clip, event.sample.id, event.sample.digest, event.step, event.user,
                           std::int64_t{event.time.toMSecsSinceEpoch()},
                           isScore ? std::optional(event.score) : std::nullopt, event.comment(),
                           QJsonDocument(QJsonArray::fromStringList(event.authorGroups)),
                           isScore ? std::optional(event.isPassed) : std::nullopt, toColumn(event.remarks),
                           event.isRequest() ? std::optional(event.risk) : std::nullopt, toColumn(event.predecessors));
    });
}

std::vector<Authorship> readAuthorship(Database& database, LayerId layer)
{
    std::vector<Authorship> edits;
    Query row(database,
              "SELECT DISTINCT group_name, track_id, action_id, first_frame, end_frame, is_correction "
              "FROM history JOIN authorship ON history_id = history.id WHERE layer_id = ?1 AND history.id NOT IN "
              "(SELECT undoes_id FROM history WHERE layer_id = ?1 AND undoes_id IS NOT NULL)");
    for (row.with(layer); row.next();) {
        edits.push_back({row.text(0),
                         row.optionalId<TrackId>(1),
                         row.optionalId<ActionId>(2),
                         {{row.integer(3)}, {row.integer(4)}},
                         row.integer(5) != 0});
    }
    return edits;
}

void writeAuthorship(Database& database, EventId entry, std::span<const Authorship> edits)
{
    insertRows(database, "INSERT INTO authorship", edits, [&](const Authorship& edit) {
        return std::tuple(entry, edit.group, edit.track, edit.action, edit.frames.first, edit.frames.end,
                          edit.isCorrection);
    });
}

std::vector<Dismissal> readDismissals(Database& database, ClipId clip)
{
    std::vector<Dismissal> dismissals;
    Query row(database, "SELECT finding_id, user_id, time, reason FROM dismissal WHERE clip_id = ? ORDER BY rowid");
    for (row.with(clip); row.next();) {
        dismissals.push_back({{row.wide(0)}, {row.wide(1)}, storedTime(row.wide(2)), row.text(3)});
    }
    return dismissals;
}

void writeDismissal(Database& database, ClipId clip, const Dismissal& dismissal, EventId id)
{
    Query(database, "INSERT INTO dismissal VALUES (?, ?, ?, ?, ?, ?)")
        .run(clip, dismissal.finding, dismissal.user, std::int64_t{dismissal.time.toMSecsSinceEpoch()},
             dismissal.reason, id);
}

std::map<ClassId, std::vector<int>> readActionLengths(Database& database)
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
