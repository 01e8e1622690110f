#include "store/packed_labels.h"
#include "store/blob_columns.h"
#include "store/database.h"
#include "store/json_columns.h"
#include <QCborArray>
#include <QCborValue>

namespace kinemark {
namespace {

// CBOR lists, with the values in the order of their structs.

template <class SomeId> QCborValue valueOf(const std::optional<SomeId>& id)
{
    return id ? QCborValue(qint64{id->value}) : QCborValue();
}

template <class SomeId> std::optional<SomeId> idOf(const QCborValue& value)
{
    return value.isInteger() ? std::optional(SomeId{value.toInteger()}) : std::nullopt;
}

/// Qt would convert a fraction of any size.
qint64 wholeOf(const QCborValue& value)
{
    return value.isInteger() ? value.toInteger() : 0;
}

Frame frameOf(const QCborValue& value)
{
    return {static_cast<int>(std::clamp<qint64>(wholeOf(value), 0, frameLimit.index))};
}

QByteArray shapeBlob(const Box& box)
{
    return blobOf(QList{box.x, box.y, box.width, box.height, box.visible ? 1.0 : 0.0});
}

QByteArray shapeBlob(const Pose& pose)
{
    return blobOf(pose);
}

Box boxOf(const QCborValue& value)
{
    const QList<double> numbers = numbersFrom(value.toByteArray());
    return {numbers.value(0), numbers.value(1), numbers.value(2), numbers.value(3), numbers.value(4) != 0};
}

Pose poseOf(const QCborValue& value)
{
    return poseFrom(value.toByteArray(), {});
}

template <class Shape> QCborArray valueOf(const Channel<Shape>& channel)
{
    QCborArray keys;
    for (const Key<Shape>& key : channel.keys()) {
        keys << key.frame.index << (key.next == Link::Gap) << shapeBlob(key.shape);
    }
    return keys;
}

template <class Shape> Channel<Shape> channelOf(const QCborArray& values, Shape (*shapeOf)(const QCborValue&))
{
    QList<Key<Shape>> keys;
    for (qsizetype place = 0; place < values.size(); place += 3) {
        putRow(keys, {.frame = frameOf(values[place]),
                      .shape = shapeOf(values[place + 2]),
                      .next = values[place + 1].toBool() ? Link::Gap : Link::Linear});
    }
    return Channel<Shape>(keys);
}

QJsonDocument jsonOf(const QCborValue& value)
{
    return QJsonDocument::fromJson(value.toByteArray());
}

template <class Items> QByteArray jsonText(const Items& items)
{
    return toColumn(items).toJson(QJsonDocument::Compact);
}

} // namespace

QByteArray packed(const Annotations& labels)
{
    QCborArray tracks;
    for (const Track& track : labels.tracks) {
        tracks << QCborArray{qint64{track.id.value},
                             qint64{track.header.number.value},
                             qint64{track.header.label.value},
                             jsonText(track.header.attributes),
                             valueOf(track.boxes),
                             valueOf(track.poses)};
    }
    QCborArray actions;
    for (const Action& action : labels.actions) {
        actions << QCborArray{qint64{action.id.value},   qint64{action.actionClass.value},
                              action.frames.first.index, action.frames.end.index,
                              valueOf(action.actor),     jsonText(action.attributes)};
    }
    QCborArray detections;
    for (const Detection& detection : labels.detections) {
        detections << QCborArray{qint64{detection.id.value},
                                 detection.key.frame.index,
                                 shapeBlob(detection.key.shape),
                                 shapeBlob(detection.pose),
                                 qint64{detection.label.value},
                                 valueOf(detection.actionClass),
                                 detection.hasBox};
    }
    QCborArray regions;
    for (const IgnoreRegion& region : labels.regions) {
        regions << QCborArray{qint64{region.id.value}, region.frames.first.index, region.frames.end.index,
                              jsonText(region.corners)};
    }
    return QCborValue(QCborArray{tracks, actions, detections, regions}).toCbor();
}

Annotations unpacked(QByteArrayView blob)
{
    const QCborValue lists = QCborValue::fromCbor(blob.data(), blob.size());
    if (!lists.isArray()) {
        throw DamagedRow{Tr::tr("an earlier version of a sample cannot be read")};
    }
    Annotations labels;
    for (const QCborValue row : lists[0].toArray()) {
        labels.tracks.append({{wholeOf(row[0])},
                              {{wholeOf(row[1])}, {wholeOf(row[2])}, attributesIn(jsonOf(row[3]))},
                              channelOf(row[4].toArray(), boxOf),
                              channelOf(row[5].toArray(), poseOf)});
    }
    for (const QCborValue row : lists[1].toArray()) {
        labels.actions.append({{wholeOf(row[0])},
                               {wholeOf(row[1])},
                               {frameOf(row[2]), frameOf(row[3])},
                               idOf<TrackId>(row[4]),
                               attributesIn(jsonOf(row[5]))});
    }
    for (const QCborValue row : lists[2].toArray()) {
        labels.detections.append({{wholeOf(row[0])},
                                  {frameOf(row[1]), boxOf(row[2])},
                                  poseOf(row[3]),
                                  {wholeOf(row[4])},
                                  idOf<ClassId>(row[5]),
                                  row[6].toBool()});
    }
    for (const QCborValue row : lists[3].toArray()) {
        labels.regions.append({{wholeOf(row[0])}, {frameOf(row[1]), frameOf(row[2])}, cornersIn(jsonOf(row[3]))});
    }
    return labels;
}

} // namespace kinemark
