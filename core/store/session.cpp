#include "store/annotation_rows.h"
#include "store/catalog_rows.h"
#include "store/history_rows.h"
#include "store/packed_labels.h"
#include "store/review_rows.h"
#include "store/sample_rows.h"
#include "store/store.h"
#include "store/view_rows.h"

namespace kinemark {

Catalog Store::Session::catalog()
{
    return readCatalog(*m_store.m_database, folderOf(m_store.m_path));
}

Schema Store::Session::schema()
{
    return readSchema(*m_store.m_database);
}

std::vector<HistoryRow> Store::Session::history(const HistoryFilter& filter)
{
    return readHistory(*m_store.m_database, filter);
}

Revision Store::Session::revision(LayerId layer)
{
    Query query(*m_store.m_database, "SELECT revision FROM layer WHERE id = ?");
    return {query.with(layer).next() ? query.wide(0) : 0};
}

StoredLayer Store::Session::layer(LayerId layer)
{
    return {readAnnotations(*m_store.m_database, layer), revision(layer)};
}

QList<ReviewEvent> Store::Session::reviewEvents(ClipId clip, qsizetype skipped)
{
    return readReviewEvents(*m_store.m_database, clip, skipped);
}

QList<ReviewEvent> Store::Session::eventsBehind(SampleId sample)
{
    return readEventsBehind(*m_store.m_database, sample);
}

qsizetype Store::Session::reviewEventCount(ClipId clip)
{
    Query query(*m_store.m_database, "SELECT count(*) FROM review_event WHERE clip_id = ?");
    return query.with(clip).next() ? query.wide(0) : 0;
}

std::optional<Digest> Store::Session::sampleStamp(ClipId clip)
{
    Query query(*m_store.m_database, "SELECT stamp FROM sample_list WHERE clip_id = ?");
    return query.with(clip).next() ? query.optionalId<Digest>(0) : std::nullopt;
}

std::vector<Sample> Store::Session::samples(ClipId clip)
{
    return readSamples(*m_store.m_database, clip);
}

void Store::Session::putSamples(ClipId clip, std::span<const Sample> samples, Digest stamp)
{
    writeSamples(*m_store.m_database, clip, samples, stamp);
}

std::vector<Sample> Store::Session::samplesWithoutVersion(ClipId clip,
                                                          const std::map<std::optional<TrackId>, FrameRange>& near)
{
    return readSamplesWithoutVersion(*m_store.m_database, clip, near);
}

std::optional<Annotations> Store::Session::version(const Sample& sample)
{
    Query query(*m_store.m_database, "SELECT labels FROM sample_version WHERE sample_id = ? AND digest = ?");
    return query.with(sample.id, sample.digest).next() ? std::optional(unpacked(query.bytes(0))) : std::nullopt;
}

void Store::Session::putVersion(const Sample& sample, const Annotations& version)
{
    Query(*m_store.m_database, "INSERT INTO sample_version VALUES (?, ?, ?)")
        .run(sample.id, sample.digest, packed(version));
}

void Store::Session::removeVersions()
{
    m_store.m_database->exec("DELETE FROM sample_version");
}

void Store::Session::put(const Policy& policy)
{
    writePolicy(*m_store.m_database, policy);
}

void Store::Session::remove(UserId user)
{
    Query(*m_store.m_database, "DELETE FROM user WHERE id = ?").run(user);
}

std::optional<ClipId> Store::Session::clipOf(SampleId sample)
{
    Query query(*m_store.m_database, "SELECT clip_id FROM review_event WHERE sample_id = ?");
    return query.with(sample).next() ? query.optionalId<ClipId>(0) : std::nullopt;
}

std::vector<Authorship> Store::Session::authorship(LayerId layer)
{
    return readAuthorship(*m_store.m_database, layer);
}

std::vector<Dismissal> Store::Session::dismissals(ClipId clip)
{
    return readDismissals(*m_store.m_database, clip);
}

std::map<ClassId, std::vector<int>> Store::Session::actionLengths()
{
    return readActionLengths(*m_store.m_database);
}

void Store::Session::append(ClipId clip, const Dismissal& dismissal)
{
    writeDismissal(*m_store.m_database, clip, dismissal);
}

bool Store::Session::hasWorked(UserId user)
{
    return Query(*m_store.m_database,
                 "SELECT 1 FROM history WHERE user_id = ?1 UNION ALL SELECT 1 FROM review_event WHERE user_id = ?1")
        .with(user)
        .next();
}

Revision Store::Session::apply(LayerId layer, const Change& change, const HistoryEntry& entry)
{
    TeamRows rows = team();
    rows.writeLabels(layer, change);
    rows.keepDeleted(change);
    rows.append({.entries = {{entry.id, layer, entry.user, QDateTime::currentDateTimeUtc(), entry.title, entry.undoes,
                              revision(layer).value, entry.authorship, touchesOf(change)}}});
    return revision(layer);
}

void Store::Session::put(const QList<Clip>& clips)
{
    writeClips(*m_store.m_database, folderOf(m_store.m_path), clips);
}

void Store::Session::putListings(const QList<Clip>& clips)
{
    writeListings(*m_store.m_database, clips);
}

void Store::Session::remove(LayerId layer)
{
    removeLayer(*m_store.m_database, layer);
}

void Store::Session::remove(ClipId clip)
{
    removeClip(*m_store.m_database, clip);
}

Revision Store::Session::outsideRevision()
{
    return {m_store.m_database->execAndGet("PRAGMA data_version").getInt64()};
}

void Store::Session::put(const User& user)
{
    writeUser(*m_store.m_database, user);
}

void Store::Session::put(const Schema& schema)
{
    writeSchema(*m_store.m_database, schema);
}

void Store::Session::putTags(ClipId clip, const QStringList& tags)
{
    writeTags(*m_store.m_database, clip, tags);
}

void Store::Session::note(UserId user, const QString& title)
{
    writeSetupHistory(*m_store.m_database, user, title);
}

void Store::Session::append(ClipId clip, std::span<const ReviewEvent> events)
{
    writeReviewEvents(*m_store.m_database, clip, events);
}

bool Store::Session::isOnRecord(UserId user)
{
    return hasWorked(user) ||
           Query(*m_store.m_database,
                 "SELECT 1 FROM setup_history WHERE user_id = ?1 UNION ALL SELECT 1 FROM dismissal WHERE user_id = ?1")
               .with(user)
               .next();
}

bool Store::Session::lists(ClipId clip, const Sample& sample)
{
    return Query(*m_store.m_database, "SELECT 1 FROM sample WHERE clip_id = ? AND id = ? AND digest = ?")
        .with(clip, sample.id, sample.digest)
        .next();
}

void Store::Session::put(ClipId clip, const View& view)
{
    writeView(*m_store.m_database, folderOf(m_store.m_path), clip, view);
}

QList<Action> Store::Session::intervals(LayerId layer)
{
    return readIntervals(*m_store.m_database, layer);
}

StoredLayer Store::Session::layer(LayerId layer, const StoredLayer& known)
{
    const Revision now = revision(layer);
    const auto fillIn = [&](Track& track, std::int64_t changed) {
        const Track* old = changed <= known.revision.value && known.revision.value < now.value
                               ? known.annotations.find(track.id)
                               : nullptr;
        track = old != nullptr ? *old : track;
        return old != nullptr;
    };
    return {readAnnotations(*m_store.m_database, layer, {fillIn}), now};
}

TeamRows Store::Session::team()
{
    return {*m_store.m_database, folderOf(m_store.m_path)};
}

} // namespace kinemark
