#include "video/fingerprint.h"

#include "video/image_folder.h"

#include <QFile>
#include <QFileInfo>

namespace kinemark {
namespace {

// Fingerprints are stored in projects, so these numbers and the order of hashing are part of the file format.
constexpr qint64 sampleBytes = qint64{128} * 1024;
constexpr qint64 sampleCount = 64;
constexpr qsizetype sampledImages = 16;

Result<> hashFile(Hasher& hasher, const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return fail(Tr::tr("\"%1\" cannot be read: %2. Check its permissions."), path, file.errorString());
    }
    const qint64 size = file.size();
    hasher.add(size);
    if (size <= sampleBytes * sampleCount) {
        hasher.addBytes(file.readAll());
        return {};
    }
    for (qint64 sample = 0; sample < sampleCount; ++sample) {
        file.seek((size - sampleBytes) * sample / (sampleCount - 1));
        hasher.addBytes(file.read(sampleBytes));
    }
    return {};
}

Result<> hashFolder(Hasher& hasher, const QString& path)
{
    ASSIGN_OR_RETURN(const ImageFolder folder, ImageFolder::open(path));
    const qsizetype stride = std::max<qsizetype>(1, folder.files.size() / sampledImages);
    for (qsizetype index = 0; index < folder.files.size(); ++index) {
        hasher.add(QFileInfo(folder.files[index]).size());
        if (index % stride == 0) {
            RETURN_IF_FAILED(hashFile(hasher, folder.files[index]));
        }
    }
    return {};
}

} // namespace

Result<Digest> fingerprintOf(const QString& path)
{
    const QFileInfo info(path);
    if (!info.isFile() && !info.isDir()) {
        return fail(Tr::tr("There is no file \"%1\". Check the name and the folder."), path);
    }
    if (info.isFile() && info.size() == 0) {
        return fail(Tr::tr("\"%1\" is empty (0 bytes). Copy or download it again."), path);
    }
    Hasher hasher;
    RETURN_IF_FAILED(info.isDir() ? hashFolder(hasher, path) : hashFile(hasher, path));
    return hasher.digest();
}

} // namespace kinemark
