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

} // namespace kinemark
