#include "project/file_finder.h"
#include "video/fingerprint.h"
#include <QDirIterator>
#include <QMimeDatabase>
#include <deque>

namespace kinemark {

void FileSearch::index()
{
    // A project in a home folder must not have all of that searched.
    constexpr int mostFolders = 20'000;
    const QMimeDatabase kinds;
    std::deque<QString> waiting(m_folders.cbegin(), m_folders.cend());
    for (int searched = 0; !waiting.empty() && searched < mostFolders; ++searched, waiting.pop_front()) {
        constexpr int enoughImages = 20;
        int images = 0;
        for (QDirIterator entry(waiting.front(), QDir::AllEntries | QDir::NoDotAndDotDot);
             entry.hasNext() && images < enoughImages;) {
            const QFileInfo file = entry.nextFileInfo();
            const QString kind =
                file.isDir() ? QString() : kinds.mimeTypeForFile(file, QMimeDatabase::MatchExtension).name();
            if (kind.startsWith("image/")) {
                m_unread += ++images == 1 ? QStringList{waiting.front()} : QStringList();
                continue;
            }
            m_byName.insert(file.fileName(), file.absoluteFilePath());
            m_unread += kind.startsWith("video/") ? QStringList{file.absoluteFilePath()} : QStringList();
            if (file.isDir()) {
                waiting.push_back(file.absoluteFilePath());
            }
        }
    }
}

std::optional<QString> FileSearch::byContent(Digest fingerprint)
{
    while (!m_byContent.contains(fingerprint) && !m_unread.isEmpty()) {
        const QString path = m_unread.takeFirst();
        m_byContent.emplace(fingerprintOf(path).value_or(Digest()), path);
    }
    return m_byContent.contains(fingerprint) ? std::optional(m_byContent.at(fingerprint)) : std::nullopt;
}

QString FileSearch::find(const QString& tail, std::optional<Digest> fingerprint)
{
    if (!std::exchange(m_isIndexed, true)) {
        index();
    }
    const QString name = tail.section(u'/', -1);
    QStringList paths = m_byName.values(name);
    const auto likeness = [&](const QString& path) {
        return (path.endsWith(u'/' + tail) ? 1 : 0) + (path.endsWith(u'/' + tail.section(u'/', -2)) ? 1 : 0);
    };
    std::ranges::sort(paths, std::greater(), likeness);
    // A stream has nothing but its name and its folder's to be known by.
    const auto isIt = [&](const QString& path) {
        return fingerprint ? fingerprintOf(path) == *fingerprint : likeness(path) > 0 || paths.size() == 1;
    };
    const auto named = std::ranges::find_if(std::as_const(paths), isIt);
    if (const auto found = named != paths.cend() ? std::optional(*named)
                           : fingerprint         ? byContent(*fingerprint)
                                                 : std::nullopt) {
        return *found;
    }
    m_missing.append(name);
    return QDir(m_folders.first()).absoluteFilePath(name == ".." ? "_" : name);
}

} // namespace kinemark
