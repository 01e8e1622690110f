#include "formats/all_formats.h"
#include "formats/numbers.h"

#include <QRegularExpression>

namespace kinemark {
namespace {

QStringList linesOf(const QString& text)
{
    static const QRegularExpression quotes(R"(^"|"$)");
    QStringList lines = text.split(QRegularExpression(R"([\s,;]*[\r\n][\s,;]*)"), Qt::SkipEmptyParts);
    std::ranges::transform(lines, lines.begin(), [](const QString& line) { return line.trimmed().remove(quotes); });
    lines.removeAll(QString());
    return lines;
}

bool isLabelMap(const Source& source)
{
    return source.head().starts_with("item {") || source.head().starts_with("label {");
}

/// Short lines that are not sentences.
bool looksLikeClassList(const Source& source)
{
    constexpr qsizetype longestFile = 1 << 20;
    constexpr qsizetype longestName = 80;
    static const QRegularExpression notAName(R"([.!?:]$|[\x00-\x08]|^[{\[<])");
    const auto isName = [](const QString& line) { return line.size() <= longestName && !line.contains(notAName); };
    return source.text.size() <= longestFile &&
           (isLabelMap(source) || std::ranges::all_of(linesOf(QString::fromUtf8(source.text)), isName));
}

Result<DataSet> readClassList(const Source& source, const ReadContext& /*context*/)
{
    RETURN_IF_FAILED(source.checkIsUtf8());
    DataSetBuilder builder;
    const QString text = QString::fromUtf8(source.text);
    if (isLabelMap(source)) {
        for (const QRegularExpressionMatch& item :
             QRegularExpression(R"re(name:\s*"([^"\n]*)"\s*(?:label_)?id:\s*(\d+))re").globalMatch(text)) {
            builder.classNamed(item.captured(1), checkedClassNumber(item.captured(2).toDouble()));
        }
    } else {
        const QStringList lines = linesOf(text);
        const QRegularExpression numbered(R"(^(\d{1,6})[.:]?[\s,;]+(\S.*)$)");
        const bool areNumbered = lines.filter(numbered).size() == lines.size();
        for (const QString& line : lines) {
            const QRegularExpressionMatch parts = numbered.match(line);
            areNumbered ? builder.classNamed(parts.captured(2), parts.captured(1).toInt()) : builder.classNamed(line);
        }
    }
    return builder.finish();
}

} // namespace

Format classListFormat()
{
    return {.id = "class-list",
            .title = Tr::tr("Class names, one a line"),
            .suffix = "txt",
            .patterns = {"*.txt", "*.names", "*.pbtxt"},
            .holdsManyClips = true,
            .recognises = looksLikeClassList,
            .read = readClassList};
}

} // namespace kinemark
