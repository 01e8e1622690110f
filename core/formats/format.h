#pragma once

#include "model/annotations.h"
#include "model/result.h"

#include <QStringList>

namespace kinemark {

/// A file's text as UTF-8, and the name that messages call it by.
struct Source {
    QString name;
    QByteArray text;
};

/// What a reader may check a file against.
struct ReadContext {
    QString videoName;
    std::optional<int> frameCount;
};

struct Reading {
    Annotations annotations;
    QStringList notes;             ///< What was assumed or passed over.
    std::optional<int> firstFrame; ///< What the file calls frame 0, where its format allows a choice.
};

struct WriteContext {
    std::optional<int> firstFrame; ///< To count as a file that was read did.
};

struct Writing {
    QByteArray bytes;
    QStringList notes; ///< What the format could not hold.
};

/// One row of the table of formats, which dialogs, help and recognition all read.
struct Format {
    QString id;
    QString title;
    QString suffix;
    QStringList patterns;
    bool (*recognises)(const Source&);
    Result<Reading> (*read)(const Source&, const ReadContext&);
    Writing (*write)(const Annotations&, const WriteContext&);
};

const std::vector<Format>& formats();
QStringList formatIds();
Result<const Format*> formatNamed(const QString& id);
/// By content, unless `id` settles it.
Result<const Format*> formatOf(const Source& source, const QString& id = {});

/// Larger label files are refused unread.
inline constexpr qint64 largestSource = qint64{1} << 30;
Result<Source> loadSource(const QString& path);

} // namespace kinemark
