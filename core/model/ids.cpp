#include "model/ids.h"

#include <QRandomGenerator>

#include <limits>

namespace kinemark {

std::int64_t randomIdValue()
{
    return QRandomGenerator::global()->bounded(qint64{1}, std::numeric_limits<qint64>::max());
}

} // namespace kinemark
