#include "ui/shell/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

// Q_INIT_RESOURCE works only outside namespaces.
static void initialiseTranslations() // NOLINT(misc-use-anonymous-namespace)
{
    Q_INIT_RESOURCE(translations);
}

namespace kinemark {

void installLanguage(const QLocale& locale)
{
    initialiseTranslations();
    auto* own = new QTranslator(qApp);
    auto* ofQt = new QTranslator(qApp);
    // Only the first choice counts: somebody who lists English before Chinese wants English.
    if (own->load("kinemark_" + locale.name(), ":/translations")) {
        QCoreApplication::installTranslator(own);
        QLocale::setDefault(locale);
        if (ofQt->load("qtbase_" + locale.name(), QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
            QCoreApplication::installTranslator(ofQt);
        }
    }
}

} // namespace kinemark
