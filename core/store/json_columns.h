#pragma once

#include "model/annotations.h"
#include "model/review_records.h"

#include <QJsonDocument>

namespace kinemark {

// Short lists that belong to one row. An empty list is a null document, which is stored as NULL.

QJsonDocument toColumn(const AttributeValues& values);
QJsonDocument toColumn(const QList<TrackId>& people);
QJsonDocument toColumn(const QList<QPointF>& corners);
AttributeValues attributesIn(const QJsonDocument& column);
QList<TrackId> peopleIn(const QJsonDocument& column);
QList<QPointF> cornersIn(const QJsonDocument& column);

QJsonDocument toColumn(const std::optional<ExactSeconds>& seconds);
std::optional<ExactSeconds> secondsIn(const QJsonDocument& column);

QJsonDocument toColumn(const QList<SampleId>& samples);
QJsonDocument toColumn(const QList<Remark>& remarks);
QList<SampleId> samplesIn(const QJsonDocument& column);
QList<Remark> remarksIn(const QJsonDocument& column);

} // namespace kinemark
