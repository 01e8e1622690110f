#include "store/json_columns.h"

#include "model/text.h"

#include <QJsonArray>
#include <QJsonObject>

namespace kinemark {
namespace {

template <class Item, class Convert> QJsonDocument columnOf(const QList<Item>& items, Convert convert)
{
    QJsonArray array;
    for (const Item& item : items) {
        array.append(convert(item));
    }
    return items.isEmpty() ? QJsonDocument() : QJsonDocument(array);
}

template <class Convert> auto itemsIn(const QJsonDocument& column, Convert convert)
{
    QList<std::invoke_result_t<Convert, QJsonValue>> items;
    for (const QJsonValue entry : column.array()) {
        items.append(convert(entry));
    }
    return items;
}

/// As text, since JSON's numbers have too few digits.
template <class SomeId> QJsonValue idText(const std::optional<SomeId>& id)
{
    return id ? QJsonValue(toText(id->value)) : QJsonValue();
}

template <class SomeId> std::optional<SomeId> idIn(const QJsonValue& entry)
{
    return entry.isString() ? std::optional(SomeId{entry.toString().toLongLong()}) : std::nullopt;
}

} // namespace

QJsonDocument toColumn(const AttributeValues& values)
{
    return columnOf(values, [](const AttributeValue& value) {
        return QJsonObject{{"id", toText(value.attribute.value)},
                           {"from", value.from ? value.from->index : QJsonValue()},
                           {"value", value.text}};
    });
}

QJsonDocument toColumn(const QList<TrackId>& people)
{
    return columnOf(people, [](TrackId id) { return toText(id.value); });
}

QJsonDocument toColumn(const QList<QPointF>& corners)
{
    return columnOf(corners, [](QPointF corner) { return QJsonArray{corner.x(), corner.y()}; });
}

AttributeValues attributesIn(const QJsonDocument& column)
{
    return itemsIn(column, [](const QJsonValue& entry) {
        return AttributeValue{{entry["id"].toString().toLongLong()},
                              entry["from"].isDouble() ? std::optional(Frame{entry["from"].toInt()}) : std::nullopt,
                              entry["value"].toString()};
    });
}

QList<TrackId> peopleIn(const QJsonDocument& column)
{
    return itemsIn(column, [](const QJsonValue& entry) { return TrackId{entry.toString().toLongLong()}; });
}

QList<QPointF> cornersIn(const QJsonDocument& column)
{
    return itemsIn(column, [](const QJsonValue& entry) { return QPointF(entry[0].toDouble(), entry[1].toDouble()); });
}

QJsonDocument toColumn(const std::optional<ExactSeconds>& seconds)
{
    return seconds ? QJsonDocument(QJsonArray{seconds->start, seconds->end, seconds->frames.first.index,
                                              seconds->frames.end.index})
                   : QJsonDocument();
}

std::optional<ExactSeconds> secondsIn(const QJsonDocument& column)
{
    if (column.isNull()) {
        return std::nullopt;
    }
    return ExactSeconds{column[0].toDouble(), column[1].toDouble(), {{column[2].toInt()}, {column[3].toInt()}}};
}

QJsonDocument toColumn(const QList<SampleId>& samples)
{
    return columnOf(samples, idText<SampleId>);
}

QList<SampleId> samplesIn(const QJsonDocument& column)
{
    return itemsIn(column, [](const QJsonValue& entry) { return idIn<SampleId>(entry).value_or(SampleId()); });
}

QJsonDocument toColumn(const QList<Remark>& remarks)
{
    return columnOf(remarks, [](const Remark& remark) {
        return QJsonObject{
            {"text", remark.text},
            {"first_frame", remark.frames.first.index},
            {"end_frame", remark.frames.end.index},
            {"track_id", idText(remark.person)},
            {"joint_id", idText(remark.joint)},
            {"spot", remark.spot ? QJsonValue(QJsonArray{remark.spot->x(), remark.spot->y()}) : QJsonValue()}};
    });
}

QList<Remark> remarksIn(const QJsonDocument& column)
{
    return itemsIn(column, [](const QJsonValue& entry) {
        const QJsonValue spot = entry["spot"];
        return Remark{entry["text"].toString(),
                      {{entry["first_frame"].toInt()}, {entry["end_frame"].toInt()}},
                      idIn<TrackId>(entry["track_id"]),
                      idIn<JointId>(entry["joint_id"]),
                      spot.isArray() ? std::optional(QPointF(spot[0].toDouble(), spot[1].toDouble())) : std::nullopt};
    });
}

} // namespace kinemark
