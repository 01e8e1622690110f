#pragma once

#include "model/result.h"

#include <QTemporaryDir>

#include <optional>

namespace kinemark {

/// Fails if `path` is a project or a video, which no output may replace.
Result<> checkReplaceable(const QString& path);

/// Replaces the file in one step, or leaves it as it was.
Result<> writeOutput(const QString& path, const QByteArray& bytes);

Result<> makeOutputFolder(const QString& path);
/// In one step, over any file that is there.
Result<> moveIntoPlace(const QString& finished, const QString& path);

/// Files that are written beside their places, and take them only when all are whole.
class OutputFolder {
public:
    explicit OutputFolder(QString path) : m_path(std::move(path)) {}

    /// `name` may lead through subfolders.
    Result<> add(const QString& name, const QByteArray& bytes);
    Result<> commit();

private:
    QString m_path;
    std::optional<QTemporaryDir> m_unfinished;
    QStringList m_names;
};

} // namespace kinemark
