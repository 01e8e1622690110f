#include "project/label_search.h"

#include "formats/format.h"
#include "project/clips.h"

#include <QDirIterator>
#include <QMimeDatabase>
#include <QRegularExpression>

namespace kinemark {
namespace {

int rankOf(const QString& relativePath)
{
    static const QRegularExpression truth("(^|[/_.-])gt([/_.-]|$)|label|annot|truth",
                                          QRegularExpression::CaseInsensitiveOption);
    if (isNamedAsClassList(relativePath)) {
        return 0;
    }
    return relativePath.contains(truth) ? 1 : 2;
}

bool isOfType(const QFileInfo& file, const char* family)
{
    return QMimeDatabase()
        .mimeTypeForFile(file, QMimeDatabase::MatchExtension)
        .name()
        .startsWith(QLatin1StringView(family));
}

class FolderSearch {
public:
    FolderSearch(const QDir& root, FoundFiles& found) : m_root(root), m_found(found)
    {
        // The folder's own name counts only if it says nothing else.
        static const QRegularExpression ofStreams("^(depth|infrared|ir)([-_ ]?(png|videos?|maps?))?$",
                                                  QRegularExpression::CaseInsensitiveOption);
        const QString name = QDir(root.absolutePath()).dirName();
        m_waiting.push_back(
            {root.path(), name.contains(ofStreams) || isViewName(name) ? QStringList{name} : QStringList()});
    }

    void run()
    {
        while (!m_waiting.empty()) {
            const Folder folder = m_waiting.back();
            m_waiting.pop_back();
            search(folder);
        }
        for (const FoundStream& stream : std::as_const(m_streams)) {
            // A depth video with no colour beside it is a clip's own video, unless it is a view's.
            const bool isAlone = !isViewName(stream.name.clip) && !m_found.videos.contains(stream.name.clip);
            if (!isAlone || QFileInfo(stream.path).isDir()) {
                m_found.streams.append(stream);
            } else {
                m_found.videos.insert(stemOf(QFileInfo(stream.path)), stream.path);
            }
        }
        std::ranges::sort(m_found.streams, {}, &FoundStream::path);
        std::ranges::sort(m_labels, [](const auto& first, const auto& second) {
            return first.first != second.first ? first.first < second.first
                                               : isNaturallyBefore(first.second, second.second);
        });
        for (const auto& [rank, path] : m_labels) {
            m_found.labels.append({path, false});
        }
    }

private:
    struct Folder {
        QString path;
        QStringList names; ///< On the way from the root, and its own.
    };

    void search(const Folder& folder)
    {
        const auto stream = folder.names.isEmpty() ? std::nullopt : streamNamedIn(folder.names);
        bool mayBeFootage = stream || isViewName(folder.names.value(folder.names.size() - 1));
        for (QDirIterator entry(folder.path, QDir::AllEntries | QDir::NoDotAndDotDot); entry.hasNext();) {
            const QFileInfo file = entry.nextFileInfo();
            if (!mayBeFootage || !file.isFile() || !isOfType(file, "image/")) {
                take(file, folder);
                continue;
            }
            mayBeFootage = false;
            stream ? m_streams.append({*stream, folder.path})
                   : void(m_found.videos.insert(folder.names.last(), folder.path));
            // A data set has millions of these.
            if (stream && isViewName(stream->clip)) {
                return;
            }
        }
    }

    void take(const QFileInfo& file, const Folder& folder)
    {
        if (file.isDir()) {
            if (!file.isSymLink() || isNewTarget(file.canonicalFilePath())) {
                m_waiting.push_back({file.filePath(), folder.names + QStringList{file.fileName()}});
            }
        } else if (isLabelFile(file.filePath())) {
            m_labels.emplace_back(rankOf(m_root.relativeFilePath(file.absoluteFilePath())), file.filePath());
        } else if (file.fileName() == "seqinfo.ini" && ImageFolder::open(file.path())) {
            m_found.videos.insert(QDir(file.absolutePath()).dirName(), file.path());
        } else if (isOfType(file, "video/")) {
            const auto stream = streamNamedIn(folder.names + QStringList{stemOf(file)});
            stream ? m_streams.append({*stream, file.filePath()})
                   : void(m_found.videos.insert(stemOf(file), file.filePath()));
        }
    }

    /// Large data sets are put together from links. One that leads into the folder, above it or to where another has
    /// led would bring files twice.
    bool isNewTarget(const QString& target)
    {
        const auto meets = [&](const QString& seen) {
            return (target + u'/').startsWith(seen + u'/') ||
                   (seen + u'/').startsWith(target == "/" ? target : target + u'/');
        };
        const bool isNew = std::ranges::none_of(std::as_const(m_seen), meets);
        m_seen += isNew ? QStringList{target} : QStringList();
        return isNew;
    }

    QDir m_root;
    FoundFiles& m_found;
    std::vector<Folder> m_waiting;
    QStringList m_seen{m_root.canonicalPath()};
    std::vector<std::pair<int, QString>> m_labels;
    QList<FoundStream> m_streams;
};

} // namespace

Result<FoundFiles> findLabelFiles(const QStringList& paths)
{
    FoundFiles found;
    for (const QString& path : paths) {
        const auto count = [&] { return found.labels.size() + found.videos.size() + found.streams.size(); };
        const qsizetype before = count();
        QFileInfo(path).isDir() ? FolderSearch(QDir(path), found).run() : found.labels.append({path});
        if (count() == before) {
            return fail(Tr::tr("There is no label file in the folder \"%1\"."), path);
        }
    }
    return found;
}

bool isLabelFile(const QString& path)
{
    static const QSet<QString> suffixes = [] {
        QSet<QString> all;
        for (const Format& format : formats()) {
            std::ranges::for_each(format.patterns, [&](const QString& pattern) { all.insert(pattern.mid(2)); });
        }
        return all;
    }();
    return suffixes.contains(QFileInfo(path).suffix().toLower()) && QFileInfo(path).isFile();
}

bool isDataSetFolder(const QString& path)
{
    return QFileInfo(path).isDir() &&
           (!ImageFolder::open(path) || QFileInfo::exists(path + "/gt") || isFolderOfClips(path));
}

bool isFolderOfClips(const QString& path)
{
    const QDir folder(path);
    if (!QFileInfo(path).isDir() || folder.exists("seqinfo.ini")) {
        return false;
    }
    const bool hasImages = ImageFolder::open(path).has_value();
    const auto found =
        hasImages && folder.isEmpty(QDir::Dirs | QDir::NoDotAndDotDot) ? fail({}) : findLabelFiles({path});
    if (!found || !hasImages) {
        return found.has_value();
    }
    return found->videos.size() > 1 && std::ranges::any_of(found->videos.keys(), isViewName);
}

bool isNamedAsClassList(const QString& path)
{
    static const QRegularExpression names(R"(^(labels|classes|actions)\.txt$|\.(names|pbtxt)$)",
                                          QRegularExpression::CaseInsensitiveOption);
    return QFileInfo(path).fileName().contains(names);
}

QString clipNameOf(const QString& path)
{
    static const QRegularExpression general("^(gt|det|labels?|annotations?|(alphapose-)?results)$",
                                            QRegularExpression::CaseInsensitiveOption);
    const QFileInfo file(path);
    const QStringList folders = QDir::cleanPath(file.absolutePath()).split(u'/', Qt::SkipEmptyParts);
    const bool isInSequence = folders.size() > 1 && QStringList{"gt", "det"}.contains(folders.last()) &&
                              stemOf(file).startsWith(folders.last());
    if (isInSequence) {
        return folders[folders.size() - 2];
    }
    return stemOf(file).contains(general) && !folders.isEmpty() ? folders.last() : stemOf(file);
}

} // namespace kinemark
