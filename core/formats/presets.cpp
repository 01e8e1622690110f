#include "formats/presets.h"

#include "model/schema_json.h"

#include <QDir>
#include <QJsonDocument>

// Resources in a static library are linked only if named, and the macro must stand outside any namespace.
static QDir presetFolder() // NOLINT(misc-use-anonymous-namespace)
{
    Q_INIT_RESOURCE(presets);
    Q_INIT_RESOURCE(skeletons);
    return {":/presets"};
}

namespace kinemark {
namespace {

QJsonObject resourceNamed(const QString& name)
{
    QFile file(presetFolder().filePath(name + ".json"));
    return QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray()).object();
}

} // namespace

QStringList presetNames()
{
    return presetFolder().entryList({"*.json"}).replaceInStrings(".json", "");
}

Result<Schema> presetSchema(const QString& name)
{
    if (!presetNames().contains(name.toLower())) {
        return fail(Tr::tr("There is no preset \"%1\". The presets are: %2."), name, presetNames().join(", "));
    }
    ASSIGN_OR_RETURN(Schema schema, schemaFromJson(resourceNamed(name.toLower())));
    schema.skeletons = {standardSkeleton("hieve")};
    schema.labels.first().skeleton = schema.skeletons.first().id;
    return schema;
}

QList<Skeleton> standardSkeletons()
{
    QList<Skeleton> skeletons;
    for (const QString name : {"hieve", "coco", "crowdpose", "posetrack", "halpe"}) {
        skeletons.append(standardSkeleton(name));
    }
    return skeletons;
}

Skeleton standardSkeleton(const QString& name)
{
    return skeletonFromJson(resourceNamed("../skeletons/" + name)).value();
}

} // namespace kinemark
