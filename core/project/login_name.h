#pragma once

#include <QString>

namespace kinemark {

/// Who the user is unless they say otherwise.
QString loginName();

} // namespace kinemark
