#pragma once

#include <QLocale>

namespace kinemark {

/// The window's texts from here on, and Qt's own. English stays where there is no translation for `locale`.
void installLanguage(const QLocale& locale);

} // namespace kinemark
