#pragma once

#include <QIcon>

namespace kinemark {

/// One of resources/icons, sharp at any density. Without a `colour` it follows the theme and its button's state.
QIcon icon(const QString& name, const QColor& colour = {});
QIcon applicationIcon();

} // namespace kinemark
