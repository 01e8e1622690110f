#include "store/sample_rows.h"

namespace kinemark {

Sample sampleFrom(const Query& row, int idColumn, int subjectColumn)
{
    const QList<double> numbers = numbersFrom(row.bytes(subjectColumn + 8));
    QList<QRectF> places(numbers.size() / 4);
    for (qsizetype place = 0; place < places.size(); ++place) {
        places[place] = {numbers[4 * place], numbers[4 * place + 1], numbers[4 * place + 2], numbers[4 * place + 3]};
    }
    const auto frameIn = [&](int column) { return Frame{std::clamp(row.integer(column), 0, frameLimit.index)}; };
    return {.id = {row.wide(idColumn)},
            .kind =
                static_cast<SampleKind>(std::clamp(row.integer(subjectColumn), 0, static_cast<int>(SampleKind::Scene))),
            .track = row.optionalId<TrackId>(subjectColumn + 1),
            .action = row.optionalId<ActionId>(subjectColumn + 2),
            .frames = {frameIn(subjectColumn + 3), frameIn(subjectColumn + 4)},
            .digest = {row.wide(idColumn + 1)},
            .ancestors = peopleIn(row.json(subjectColumn + 5)),
            .person = row.optionalId<PersonNumber>(subjectColumn + 6),
            .actionClass = row.optionalId<ClassId>(subjectColumn + 7),
            .area = places.value(0),
            .path = places.mid(1)};
}

std::vector<Sample> readSamples(Database& database, ClipId clip)
{
    std::vector<Sample> samples;
    Query row(database, "SELECT * FROM sample WHERE clip_id = ? ORDER BY place");
    for (row.with(clip); row.next();) {
        samples.push_back(sampleFrom(row, 2, 4));
    }
    return samples;
}

void writeSamples(Database& database, ClipId clip, std::span<const Sample> samples, Digest stamp)
{
    Query(database, "DELETE FROM sample WHERE clip_id = ?").run(clip);
    int place = 0;
    insertRows(database, "INSERT INTO sample", samples,
               [&](const Sample& sample) { return withSubject(sample, clip, place++, sample.id, sample.digest); });
    Query(database, "REPLACE INTO sample_list VALUES (?, ?)").run(clip, stamp);
}

std::vector<Sample> readSamplesWithoutVersion(Database& database, ClipId clip,
                                              const std::map<std::optional<TrackId>, FrameRange>& near)
{
    std::vector<Sample> samples;
    Query row(database, R"sql(
        SELECT * FROM review_event AS event INDEXED BY review_event_by_track
        WHERE clip_id = ? AND track_id IS ? AND end_frame > ? AND first_frame < ? AND NOT EXISTS (
            SELECT 1 FROM sample_version WHERE sample_id = event.sample_id AND digest = event.digest)
        GROUP BY sample_id, digest)sql");
    for (const auto& [person, frames] : near) {
        for (row.with(clip, person, frames.first, frames.end); row.next();) {
            samples.push_back(sampleFrom(row, 2, 14));
        }
    }
    return samples;
}

} // namespace kinemark
