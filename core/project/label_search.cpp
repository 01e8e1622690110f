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

void searchFolder(const QDir& folder, FoundFiles& found)
{
    const QMimeDatabase kinds;
    std::vector<std::pair<int, QString>> labels;
    for (QDirIterator entry(folder.path(), QDir::Files, QDirIterator::Subdirectories); entry.hasNext();) {
        const QFileInfo file = entry.nextFileInfo();
        if (isLabelFile(file.filePath())) {
            labels.emplace_back(rankOf(folder.relativeFilePath(file.absoluteFilePath())), file.filePath());
        } else if (file.fileName() == "seqinfo.ini" && ImageFolder::open(file.path())) {
            found.videos.insert(QDir(file.absolutePath()).dirName(), file.path());
        } else if (kinds.mimeTypeForFile(file, QMimeDatabase::MatchExtension).name().startsWith("video/")) {
            found.videos.insert(stemOf(file), file.filePath());
        }
    }
    std::ranges::sort(labels, [](const auto& first, const auto& second) {
        return first.first != second.first ? first.first < second.first
                                           : isNaturallyBefore(first.second, second.second);
    });
    for (const auto& [rank, path] : labels) {
        found.labels.append({path, false});
    }
}

} // namespace

Result<FoundFiles> findLabelFiles(const QStringList& paths)
{
    FoundFiles found;
    for (const QString& path : paths) {
        const qsizetype before = found.labels.size();
        QFileInfo(path).isDir() ? searchFolder(QDir(path), found) : found.labels.append({path});
        if (found.labels.size() == before) {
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
    return QFileInfo(path).isDir() && (!ImageFolder::open(path) || QFileInfo::exists(path + "/gt"));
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
