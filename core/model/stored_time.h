#pragma once

#include <QDateTime>

namespace kinemark {

/// In UTC, from milliseconds since 1970.
inline QDateTime storedTime(std::int64_t milliseconds)
{
    // Qt's own call takes the zone in one way up to 6.4, and in another since.
    static const QDateTime epoch = QDateTime::fromString("1970-01-01T00:00:00Z", Qt::ISODate);
    return epoch.addMSecs(milliseconds);
}

} // namespace kinemark
