#include "store/annotation_rows.h"

#include "store/blob_columns.h"
#include "store/json_columns.h"

#include <atomic>
#include <future>

namespace kinemark {
namespace {

// The tables of keys start with the same columns: owner, frame, origin, gap_follows, confidence, extras.
constexpr int firstShapeColumn = 6;

Frame frameIn(const Query& row, int column)
{
    const std::int64_t index = row.wide(column);
    if (index < 0 || index > frameLimit.index) {
        throw DamagedRow{filled(Tr::tr("a label is on frame %1"), index)};
    }
    return {static_cast<int>(index)};
}

template <class Shape> Key<Shape> keyFrom(const Query& row, Shape shape)
{
    return {.frame = frameIn(row, 1),
            .shape = std::move(shape),
            .origin = static_cast<Origin>(row.integer(2)),
            .next = row.integer(3) != 0 ? Link::Gap : Link::Linear,
            .confidence = row.optionalReal(4),
            .extras = extrasFrom(row.bytes(5))};
}

Key<Box> boxKeyFrom(const Query& row)
{
    constexpr int first = firstShapeColumn;
    return keyFrom(row, Box{row.real(first), row.real(first + 1), row.real(first + 2), row.real(first + 3),
                            row.integer(first + 4) != 0});
}

template <class Owner, class Shape> auto leadingColumnsOf(Owner owner, const Key<Shape>& key)
{
    return std::tuple(owner, key.frame, key.origin, key.next, key.confidence, blobOf(key.extras));
}

auto columnsOf(const Box& box)
{
    return std::tuple(box.x, box.y, box.width, box.height, box.visible);
}

auto columnsOf(const Pose& pose)
{
    return std::tuple(blobOf(pose), blobOf(pose.confidences));
}

template <class Shape>
void writeKeys(Database& database, Query& remove, std::string_view insertion, TrackId track,
               const Delta<Key<Shape>>& delta)
{
    for (const Key<Shape>& key : delta.before) {
        if (findRow(delta.after, key.frame) == nullptr) {
            remove.run(track, key.frame);
        }
    }
    insertRows(database, insertion, delta.after, [track](const Key<Shape>& key) {
        return std::tuple_cat(leadingColumnsOf(track, key), columnsOf(key.shape));
    });
}

QByteArray keyQuery(const QString& table, std::optional<FrameRange> near)
{
    const QString within =
        near ? filled("AND frame BETWEEN coalesce((SELECT max(frame) FROM %1 WHERE track_id = ?1 AND frame < %2), %2) "
                      "AND coalesce((SELECT min(frame) FROM %1 WHERE track_id = ?1 AND frame >= %3), %3)",
                      table, near->first, near->end)
             : QString();
    return filled("SELECT * FROM %1 WHERE track_id = ?1 %2 ORDER BY frame", table, within).toUtf8();
}

/// Takes tracks from `next` on until none is left.
void readKeysOfSome(Database& database, std::span<Track> tracks, std::optional<FrameRange> near,
                    std::atomic<std::size_t>& next)
{
    Query boxes(database, keyQuery("box_key", near).constData());
    Query poses(database, keyQuery("pose_key", near).constData());
    for (std::size_t place = next++; place < tracks.size(); place = next++) {
        Track& track = tracks[place];
        for (boxes.with(track.id); boxes.next();) {
            track.boxes.append(boxKeyFrom(boxes));
        }
        for (poses.with(track.id); poses.next();) {
            track.poses.append(
                keyFrom(poses, poseFrom(poses.bytes(firstShapeColumn), poses.bytes(firstShapeColumn + 1))));
        }
    }
}

/// A second connection shares the work if there is much. The first one's read lock keeps the file still for both.
void readKeys(Database& database, std::span<Track> tracks, std::optional<FrameRange> near)
{
    std::atomic<std::size_t> next = 0;
    const auto help = [&] {
        std::optional<Database> second;
        std::optional<Transaction> reading;
        try {
            second.emplace(database.getFilename(), SQLite::OPEN_READONLY | SQLITE_OPEN_NOMUTEX);
            reading.emplace(*second, Transaction::Access::Read);
            second->exec("SELECT 1 FROM project");
        } catch (const SQLite::Exception&) {
            // A writer is waiting for the first connection, which then does all the work.
            return;
        }
        readKeysOfSome(*second, tracks, near, next);
    };
    constexpr std::size_t fewestShared = 16;
    int hasMoved = 0;
    sqlite3_file_control(database.getHandle(), "main", SQLITE_FCNTL_HAS_MOVED, &hasMoved);
    // No other connection sees what this one has not committed, or a file that is no longer at its path.
    const bool isShared = tracks.size() >= fewestShared && hasMoved == 0 &&
                          sqlite3_txn_state(database.getHandle(), nullptr) == SQLITE_TXN_READ;
    std::future<void> helper = isShared ? std::async(std::launch::async, help) : std::future<void>();
    readKeysOfSome(database, tracks, near, next);
    if (helper.valid()) {
        helper.get();
    }
}

void writeTracks(Database& database, LayerId layer, const std::vector<TrackChange>& tracks)
{
    Query removeTrack(database, "DELETE FROM track WHERE id = ?");
    Query insertTrack(database,
                      "REPLACE INTO track VALUES (?1, ?2, ?3, ?4, ?5, ?6, (SELECT revision FROM layer WHERE id = ?2))");
    Query removeBox(database, "DELETE FROM box_key WHERE track_id = ? AND frame = ?");
    Query removePose(database, "DELETE FROM pose_key WHERE track_id = ? AND frame = ?");
    for (const TrackChange& track : tracks) {
        if (!track.after) {
            removeTrack.run(track.id);
        } else {
            insertTrack.run(track.id, layer, track.after->number, track.after->label, toColumn(track.after->attributes),
                            toColumn(track.after->ancestors));
        }
        writeKeys(database, removeBox, "REPLACE INTO box_key", track.id, track.boxes);
        writeKeys(database, removePose, "REPLACE INTO pose_key", track.id, track.poses);
    }
}

QList<Action> readActions(Database& database, LayerId layer, bool onlyIntervals)
{
    QList<Action> actions;
    Query row(database, "SELECT id, class_id, first_frame, end_frame, actor_id, attributes_json, confidence, "
                        "seconds_json FROM action WHERE layer_id = ? AND (NOT ? OR actor_id IS NULL) ORDER BY id");
    for (row.with(layer, onlyIntervals); row.next();) {
        actions.append({{row.wide(0)},
                        {row.wide(1)},
                        {frameIn(row, 2), frameIn(row, 3)},
                        row.optionalId<TrackId>(4),
                        attributesIn(row.json(5)),
                        row.optionalReal(6),
                        secondsIn(row.json(7))});
    }
    return actions;
}

} // namespace

Annotations readAnnotations(Database& database, LayerId layer, const ReadingPlan& plan)
{
    Annotations annotations;
    Query tracks(database, "SELECT id, number, label_id, attributes_json, ancestors_json, revision FROM track WHERE "
                           "layer_id = ? ORDER BY id");

    std::vector<Track> unread;
    for (tracks.with(layer); tracks.next();) {
        annotations.tracks.append(
            {{tracks.wide(0)},
             {{tracks.wide(1)}, {tracks.wide(2)}, attributesIn(tracks.json(3)), peopleIn(tracks.json(4))}});
        if (!plan.fillIn || !plan.fillIn(annotations.tracks.last(), tracks.wide(5))) {
            unread.push_back(annotations.tracks.last());
        }
    }
    readKeys(database, unread, plan.near);
    for (Track& track : unread) {
        putRow(annotations.tracks, std::move(track));
    }
    annotations.actions = plan.near ? QList<Action>() : readActions(database, layer, false);
    Query detections(database, "SELECT * FROM detection WHERE layer_id = ? ORDER BY frame, id");
    for (detections.with(layer); plan.readsLoose && detections.next();) {
        constexpr int id = firstShapeColumn + 5;
        annotations.detections.append({{detections.wide(id)},
                                       boxKeyFrom(detections),
                                       poseFrom(detections.bytes(id + 1), detections.bytes(id + 2)),
                                       {detections.wide(id + 3)},
                                       detections.optionalId<ClassId>(id + 4),
                                       detections.integer(id + 5) != 0});
    }
    Query images(database, "SELECT * FROM image WHERE layer_id = ? ORDER BY frame");
    for (images.with(layer); plan.readsLoose && images.next();) {
        annotations.images.append({frameIn(images, 1),
                                   images.text(2),
                                   images.isNull(3) ? std::nullopt : std::optional(images.wide(3)),
                                   {images.integer(4), images.integer(5)},
                                   extrasFrom(images.bytes(6))});
    }
    Query regions(database, "SELECT * FROM ignore_region WHERE layer_id = ? ORDER BY id");
    for (regions.with(layer); regions.next();) {
        annotations.regions.append(
            {{regions.wide(0)}, {frameIn(regions, 2), frameIn(regions, 3)}, cornersIn(regions.json(4))});
    }
    return annotations;
}

void writeChange(Database& database, LayerId layer, const Change& change)
{
    writeTracks(database, layer, change.tracks);
    Query removeAction(database, "DELETE FROM action WHERE id = ?");
    for (const Action& action : change.actions.before) {
        if (findRow(change.actions.after, action.id) == nullptr) {
            removeAction.run(action.id);
        }
    }
    const auto actionColumns = [layer](const Action& action) {
        return std::tuple(action.id, layer, action.actionClass, action.frames.first, action.frames.end, action.actor,
                          toColumn(action.attributes), action.confidence, toColumn(action.seconds));
    };
    insertRows(
        database, "INSERT INTO action", change.actions.after, actionColumns,
        "ON CONFLICT (id) DO UPDATE SET class_id = excluded.class_id, first_frame = excluded.first_frame, "
        "end_frame = excluded.end_frame, actor_id = excluded.actor_id, attributes_json = excluded.attributes_json, "
        "confidence = excluded.confidence, seconds_json = excluded.seconds_json");
    for (const IgnoreRegion& region : change.regions.before) {
        Query(database, "DELETE FROM ignore_region WHERE id = ?").run(region.id);
    }
    Query insertRegion(database, "INSERT INTO ignore_region VALUES (?, ?, ?, ?, ?)");
    for (const IgnoreRegion& region : change.regions.after) {
        insertRegion.run(region.id, layer, region.frames.first, region.frames.end, toColumn(region.corners));
    }
    Query removeDetection(database, "DELETE FROM detection WHERE layer_id = ? AND frame = ? AND id = ?");
    for (const Detection& detection : change.detections.before) {
        removeDetection.run(layer, detection.key.frame, detection.id);
    }
    insertRows(database, "INSERT INTO detection", change.detections.after, [layer](const Detection& detection) {
        return std::tuple_cat(leadingColumnsOf(layer, detection.key), columnsOf(detection.key.shape),
                              std::tuple(detection.id), columnsOf(detection.pose),
                              std::tuple(detection.label, detection.actionClass, detection.hasBox));
    });
    Query removeImage(database, "DELETE FROM image WHERE layer_id = ? AND frame = ?");
    for (const Image& image : change.images.before) {
        removeImage.run(layer, image.frame);
    }
    Query insertImage(database, "INSERT INTO image VALUES (?, ?, ?, ?, ?, ?, ?)");
    for (const Image& image : change.images.after) {
        insertImage.run(layer, image.frame, image.name, image.id, image.size.width(), image.size.height(),
                        blobOf(image.extras));
    }
}

QList<Action> readIntervals(Database& database, LayerId layer)
{
    return readActions(database, layer, true);
}

} // namespace kinemark
