#pragma once

#include "model/annotations.h"

namespace kinemark {

QByteArray blobOf(const Pose& pose);
QByteArray blobOf(const QList<double>& numbers);
QByteArray blobOf(const Extras& extras);
/// Throws DamagedRow.
Pose poseFrom(QByteArrayView blob, QByteArrayView confidences);
Extras extrasFrom(QByteArrayView blob);

QList<double> numbersFrom(QByteArrayView blob);

} // namespace kinemark
