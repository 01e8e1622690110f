#include "formats/format.h"

#include "formats/mot.h"

#include <QFile>
#include <QFileInfo>
#include <QTextStream>

namespace kinemark {

const std::vector<Format>& formats()
{
    static const std::vector<Format> table{motFormat()};
    return table;
}

QStringList formatIds()
{
    QStringList ids;
    std::ranges::transform(formats(), std::back_inserter(ids), &Format::id);
    return ids;
}

Result<const Format*> formatNamed(const QString& id)
{
    const auto found = std::ranges::find(formats(), id.toLower(), &Format::id);
    if (found == formats().end()) {
        return fail(Tr::tr("There is no format \"%1\". The formats are: %2."), id, formatIds().join(", "));
    }
    return &*found;
}

Result<const Format*> formatOf(const Source& source, const QString& id)
{
    if (!id.isEmpty()) {
        return formatNamed(id);
    }
    const auto found = std::ranges::find_if(formats(), [&](const Format& format) { return format.recognises(source); });
    if (found == formats().end()) {
        return fail(Tr::tr("\"%1\" is not a label file that Kinemark reads. It reads MOTChallenge text, with rows of "
                           "frame, id, left, top, width, height."),
                    source.name);
    }
    return &*found;
}

Result<Source> loadSource(const QString& path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile()) {
        return fail(Tr::tr("There is no file \"%1\". Check the name and the folder."), path);
    }
    if (!file.open(QIODevice::ReadOnly)) {
        return fail(Tr::tr("\"%1\" cannot be read: %2. Check its permissions."), path, file.errorString());
    }
    if (file.size() > largestSource) {
        return fail(Tr::tr("\"%1\" is larger than the limit of 1 GiB for a label file. Split it by clip."), path);
    }
    Source source{path, QTextStream(&file).readAll().toUtf8()};
    if (QByteArrayView(source.text).trimmed().isEmpty()) {
        return fail(Tr::tr("\"%1\" is empty. Check that it was saved or copied completely."), path);
    }
    return source;
}

} // namespace kinemark
