#include "project/presets.h"

#include <QDir>

// Resources in a static library are linked only if named, and the macro must stand outside any namespace.
static QDir presetFolder()
{
    Q_INIT_RESOURCE(presets);
    return {":/presets"};
}

namespace kinemark {

QStringList presetNames()
{
    return presetFolder().entryList({"*.json"}).replaceInStrings(".json", "");
}

Result<Schema> presetSchema(const QString& name)
{
    QFile file(presetFolder().filePath(name.toLower() + ".json"));
    if (!presetNames().contains(name.toLower()) || !file.open(QIODevice::ReadOnly)) {
        return fail(Tr::tr("There is no preset \"%1\". The presets are: %2."), name, presetNames().join(", "));
    }
    return schemaFromJson(file.readAll());
}

} // namespace kinemark
