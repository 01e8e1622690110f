#pragma once

#include "team/catalog_merge.h"
#include <QMultiHash>

namespace kinemark {

/// Looks for other copies' videos and streams in some folders, at any depth. Those are searched at the first question.
class FileSearch {
public:
    explicit FileSearch(QStringList folders) : m_folders(std::move(folders)) {}

    /// By name, and a video also by content. One that is not there gets the place where it would be looked for.
    QString find(const QString& tail, std::optional<Digest> fingerprint);
    FileFinder finder()
    {
        return [this](const QString& tail, std::optional<Digest> fingerprint) { return find(tail, fingerprint); };
    }
    /// The names of those that were not there.
    const QStringList& missing() const { return m_missing; }

private:
    void index();
    std::optional<QString> byContent(Digest fingerprint);

    QStringList m_folders;
    bool m_isIndexed = false;
    QMultiHash<QString, QString> m_byName;
    QStringList m_unread; ///< Videos and folders of images whose content is not known yet.
    std::map<Digest, QString> m_byContent;
    QStringList m_missing;
};

} // namespace kinemark
