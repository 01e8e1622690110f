#include "model/text.h"

namespace kinemark {

QString toText(Frame frame)
{
    return toText(frame.index);
}

QString toText(PersonNumber number)
{
    return toText(number.value);
}

QString toText(FrameRange range)
{
    return range.length() == 1 ? toText(range.first) : filled("%1–%2", range.first, range.last());
}

QString framesText(FrameRange range)
{
    return filled(range.length() == 1 ? Tr::tr("frame %1") : Tr::tr("frames %1"), range);
}

QString csvCell(QString text)
{
    if (!text.isEmpty() && (QStringView(u"=+-@\t\r'#").contains(text.front()) ||
                            QStringView(u"=+-@").contains(text.trimmed().left(1).append(u' ').front()))) {
        text.prepend(u'\'');
    }
    const bool needsQuotes = text != text.trimmed() || std::ranges::any_of(std::as_const(text), [](QChar letter) {
                                 return QStringView(u"\",;|\t\r\n").contains(letter);
                             });
    return needsQuotes ? u'"' + text.replace(u'"', "\"\"") + u'"' : text;
}

QString listed(const QStringList& names, qsizetype most)
{
    return names.mid(0, most).join(", ") + (names.size() > most ? ", …" : "");
}

} // namespace kinemark
