#pragma once

#include "model/frame.h"
#include "model/ids.h"

#include <QCoreApplication>
#include <QString>
#include <QStringList>

#include <concepts>

namespace kinemark {

struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

inline QString toText(const QString& text)
{
    return text;
}
template <std::integral Number> QString toText(Number number)
{
    return QString::number(number);
}
QString toText(Frame frame);
QString toText(PersonNumber number);
/// Both ends included, as people count: "10–19".
QString toText(FrameRange range);
/// "frame 10" or "frames 10–19".
QString framesText(FrameRange range);

/// Fills %1, %2... in one pass, so that a "%2" inside a user's file name stays as it is.
template <class... Values> QString filled(const QString& pattern, const Values&... values)
{
    if constexpr (sizeof...(values) == 0) {
        return pattern;
    } else {
        return pattern.arg(toText(values)...);
    }
}

/// "1 box" or "3 boxes".
inline QString counted(std::integral auto count, const QString& one, const QString& many)
{
    return filled(count == 1 ? one : many, count);
}

/// The first few, with commas between: "a, b, c, …".
QString listed(const QStringList& names, qsizetype most = 5);

/// Quoted where needed. One that a spreadsheet would run as a formula, or that starts with an apostrophe, gets an
/// apostrophe in front.
QString csvCell(QString text);

} // namespace kinemark
