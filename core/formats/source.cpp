#include "formats/source.h"

#include <QFile>
#include <QFileInfo>
#include <QStringDecoder>

#include <simdjson.h>

namespace kinemark {

std::string_view Source::head() const
{
    const std::string_view start = view().substr(0, std::size_t{1} << 20);
    return start.substr(std::min(start.size(), start.find_first_not_of(" \t\r\n")));
}

Result<> Source::checkIsUtf8() const
{
    if (simdjson::validate_utf8(view())) {
        return {};
    }
    std::string_view rest = view();
    for (std::size_t end = rest.find('\n');
         end != std::string_view::npos && simdjson::validate_utf8(rest.substr(0, end)); end = rest.find('\n')) {
        rest.remove_prefix(end + 1);
    }
    return fail(Tr::tr("%1:%2: this line is not in UTF-8. Save the file as UTF-8, and try again."), name,
                lineAt(rest.data() - text.constData()));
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
    // The JSON parser reads a little past the end.
    Source source{path, QByteArray(file.size() + qsizetype{simdjson::SIMDJSON_PADDING}, Qt::Uninitialized)};
    source.text.resize(std::max<qint64>(0, file.read(source.text.data(), file.size())));
    if (const auto encoding = QStringConverter::encodingForData(source.text); encoding == QStringConverter::Utf8) {
        source.text.remove(0, 3);
    } else if (encoding) {
        source.text = QString(QStringDecoder(*encoding)(source.text)).toUtf8();
    }
    if (QByteArrayView(source.text).trimmed().isEmpty()) {
        return fail(Tr::tr("\"%1\" is empty. Check that it was saved or copied completely."), path);
    }
    return source;
}

} // namespace kinemark
