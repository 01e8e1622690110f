#pragma once

#include "model/result.h"

#include <QByteArray>

#include <string_view>

namespace kinemark {

/// A file's content, as UTF-8 if it had a byte-order mark, and the name that messages call it by.
struct Source {
    QString name;
    QByteArray text;

    std::string_view view() const { return {text.constData(), static_cast<std::size_t>(text.size())}; }
    /// Enough of the start to recognise a format by, without leading space.
    std::string_view head() const;
    bool headHas(std::string_view part) const { return head().contains(part); }
    qsizetype lineAt(qsizetype offset) const { return QByteArrayView(text).first(offset).count('\n') + 1; }
    /// For formats whose text is kept. It names the first line that is in another encoding.
    Result<> checkIsUtf8() const;
};

/// Larger label files are refused unread.
inline constexpr qint64 largestSource = qint64{1} << 30;

Result<Source> loadSource(const QString& path);

/// Readers throw this, and `readDataSet` catches it. It says what is wrong; the place is added on its way out.
struct BadInput {
    QString problem;
};

template <class... Values> [[noreturn]] void refuse(const QString& pattern, const Values&... values)
{
    throw BadInput{filled(pattern, values...)};
}

} // namespace kinemark
