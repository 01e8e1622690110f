#include "project/output_file.h"

#include "store/store.h"
#include "video/video.h"

#include <QDir>
#include <QSaveFile>

#include <filesystem>

namespace kinemark {

Result<> checkReplaceable(const QString& path)
{
    if (QFileInfo(path).isDir()) {
        return fail(Tr::tr("\"%1\" is a folder. Give the name of a file to write."), path);
    }
    if (!QFileInfo(path).isFile()) {
        return {};
    }
    if (Store::isProject(path)) {
        return fail(Tr::tr("\"%1\" is a project, and is never overwritten. Choose another name."), path);
    }
    if (Video::open(path)) {
        return fail(Tr::tr("\"%1\" is a video or an image, and is never overwritten. Choose another name."), path);
    }
    return {};
}

Result<> writeOutput(const QString& path, const QByteArray& bytes)
{
    RETURN_IF_FAILED(checkReplaceable(path));
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit()) {
        return fail(
            Tr::tr("\"%1\" could not be written: %2. Check that its folder exists, is not read-only, and has room."),
            path, file.errorString());
    }
    return {};
}

Result<> makeOutputFolder(const QString& path)
{
    if (!QDir().mkpath(path)) {
        return fail(Tr::tr("The folder \"%1\" cannot be made. Check that no file has that name, and that its parent is "
                           "not read-only."),
                    path);
    }
    return {};
}

Result<> moveIntoPlace(const QString& finished, const QString& path)
{
    std::error_code error;
    std::filesystem::rename(QFileInfo(finished).filesystemFilePath(), QFileInfo(path).filesystemFilePath(), error);
    return error ? fail(Tr::tr("\"%1\" could not be written: %2."), path, QString::fromStdString(error.message()))
                 : Result<>();
}

Result<> OutputFolder::add(const QString& name, const QByteArray& bytes)
{
    RETURN_IF_FAILED(checkReplaceable(QDir(m_path).filePath(name)));
    if (!m_unfinished) {
        RETURN_IF_FAILED(makeOutputFolder(m_path));
        m_unfinished.emplace(QDir(m_path).filePath(".unfinished-XXXXXX"));
    }
    if (!m_unfinished->isValid()) {
        return fail(Tr::tr("Nothing can be written in \"%1\": %2."), m_path, m_unfinished->errorString());
    }
    m_names.append(name);
    return writeOutput(m_unfinished->filePath(toText(m_names.size())), bytes);
}

Result<> OutputFolder::commit()
{
    for (qsizetype place = 0; place < m_names.size(); ++place) {
        const QFileInfo target(QDir(m_path), m_names[place]);
        RETURN_IF_FAILED(makeOutputFolder(target.path()));
        RETURN_IF_FAILED(moveIntoPlace(m_unfinished->filePath(toText(place + 1)), target.filePath()));
    }
    return {};
}

} // namespace kinemark
