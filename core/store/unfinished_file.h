#pragma once

#include "model/result.h"

#include <QFileInfo>

namespace kinemark {

/// A place beside `target` to make a file in, so that it appears whole or not at all.
class UnfinishedFile {
public:
    explicit UnfinishedFile(const QString& target)
        : m_target(target),
          m_path(filled("%1.%2.new", QFileInfo(target).absoluteFilePath(), randomIdValue() % 1'000'000))
    {
    }
    UnfinishedFile(const UnfinishedFile&) = delete;
    UnfinishedFile& operator=(const UnfinishedFile&) = delete;
    ~UnfinishedFile() { QFile::remove(m_path); }

    const QString& path() const { return m_path; }

    /// For a project, once it is closed. It never replaces a file.
    Result<> finish() const
    {
        QFile file(m_path);
        return file.rename(QFileInfo(m_target).absoluteFilePath())
                   ? Result<>()
                   : fail(Tr::tr("The project \"%1\" cannot be made: %2."), m_target, file.errorString());
    }

private:
    QString m_target;
    QString m_path;
};

inline Result<> checkIsFree(const QString& path)
{
    return QFileInfo::exists(path)
               ? fail(Tr::tr("\"%1\" already exists, and is left as it is. Choose another name."), path)
               : Result<>();
}

} // namespace kinemark
