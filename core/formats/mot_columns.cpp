#include "formats/mot_columns.h"

#include <QRegularExpression>

namespace kinemark {

Result<MotColumns> MotColumns::of(const NumberTable& table, const QString& fileName)
{
    QStringList header = table.header();
    header.replaceInStrings(QRegularExpression("[^a-z0-9]"), "");
    // Takes the first column of that name, so that a second "x" is left to be a world coordinate.
    const auto take = [&header](const char* pattern) -> std::optional<std::size_t> {
        const qsizetype column = header.indexOf(QRegularExpression(pattern));
        if (column >= 0) {
            header[column].clear();
        }
        return column >= 0 ? std::optional<std::size_t>(column) : std::nullopt;
    };
    if (const auto corner = take("x2|xmax|right|cx|xc|xcent(er|re)|cent(er|re)x")) {
        return fail(Tr::tr("%1: the header has a column \"%2\", but a MOT box is left, top, width, height. Convert the "
                           "boxes, or correct the header."),
                    fileName, table.header()[static_cast<qsizetype>(*corner)]);
    }
    const auto takeEither = [&](const char* first, const char* second) {
        const auto column = take(first);
        return column ? column : take(second);
    };
    MotColumns columns{.places = {take("frame(id|number|no|index)?"), take("(track|object|person|target)?id"),
                                  takeEither("(bb|bbox|box)?left", "(bb|bbox|box)?(x|x1|xmin)"),
                                  takeEither("(bb|bbox|box)?top", "(bb|bbox|box)?(y|y1|ymin)"),
                                  take("(bb|bbox|box)?(w|width)"), take("(bb|bbox|box)?(h|height)"),
                                  take("conf(idence)?(score)?|score|flag|mark|active|consider(ed)?|notignored?"),
                                  take("(class|category)(id)?|cls|(world)?x"), take("vis(ibility)?(ratio)?|(world)?y"),
                                  take("(world)?z")},
                       .longestRow = static_cast<std::size_t>(header.size())};
    if (std::count(columns.places.begin(), columns.places.begin() + least, std::nullopt) > 0) {
        columns = {};
        for (std::size_t value = 0; value < most; ++value) {
            columns.places.at(value) = value;
        }
        return columns;
    }
    for (qsizetype column = 0; column < header.size(); ++column) {
        if (!header[column].isEmpty()) {
            columns.unknownNames.append(table.header()[column]);
        }
    }
    return columns;
}

QString MotColumns::nameOf(std::size_t value)
{
    const std::array names{
        Tr::tr("the frame"), Tr::tr("the ID"),     Tr::tr("the left edge"),         Tr::tr("the top edge"),
        Tr::tr("the width"), Tr::tr("the height"), Tr::tr("the flag or confidence")};
    return value < names.size() ? names.at(value) : Tr::tr("a further value");
}

} // namespace kinemark
