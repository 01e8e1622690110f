#include "store/history_rows.h"
#include "model/stored_time.h"

namespace kinemark {

std::vector<HistoryRow> readHistory(Database& database, const HistoryFilter& filter)
{
    Query row(database, R"sql(
        SELECT time, user_id, title, clip_id, track_id, first_frame FROM (
            SELECT * FROM (
                SELECT time, history.rowid AS place, user_id, title, clip_id, coalesce(undoes_id, history.id) AS edit_id
                FROM history JOIN layer ON layer.id = layer_id WHERE ?1 IS NULL OR clip_id = ?1
                UNION ALL SELECT time, rowid, user_id, title, NULL, NULL FROM setup_history)
            WHERE (?2 IS NULL OR user_id = ?2) AND instr(lower(title), lower(?3)) > 0
            ORDER BY time DESC, place DESC LIMIT ?4)
        LEFT JOIN authorship ON authorship.rowid = (SELECT min(rowid) FROM authorship WHERE history_id = edit_id)
        ORDER BY time DESC, place DESC)sql");
    std::vector<HistoryRow> rows;
    for (row.with(filter.clip, filter.user, filter.text, filter.limit); row.next();) {
        rows.push_back({storedTime(row.wide(0)),
                        {row.wide(1)},
                        row.text(2),
                        row.optionalId<ClipId>(3),
                        row.optionalId<TrackId>(4),
                        row.isNull(5) ? std::nullopt : std::optional(Frame{row.integer(5)})});
    }
    return rows;
}

void writeSetupHistory(Database& database, UserId user, const QString& title)
{
    Query(database, "INSERT INTO setup_history VALUES (?, ?, ?, ?)")
        .run(EventId::random(), user, std::int64_t{QDateTime::currentMSecsSinceEpoch()}, title);
}

} // namespace kinemark
