#include "video/disk_cache.h"

#include "model/text.h"
#include "video/ffmpeg.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

namespace kinemark {

DiskCache::DiskCache(std::int64_t limit)
    : DiskCache(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/kinemark/video", limit)
{
}

DiskCache::DiskCache(QString folder, std::int64_t limit) : m_folder(std::move(folder)), m_limit(limit) {}

QString DiskCache::fileFor(Digest fingerprint, const QString& suffix) const
{
    constexpr int layoutVersion = 1;
    // Previews show what the footage shows, so nobody else may read them.
    QDir().mkpath(m_folder);
    QFile::setPermissions(m_folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    // Another FFmpeg may cut packets or patch damage differently.
    QFile file(filled("%1/%2-%3-%4-%5.%6", m_folder, QString::number(static_cast<quint64>(fingerprint.value), 16),
                      avformat_version(), avcodec_version(), layoutVersion, suffix));
    if (file.open(QIODevice::ReadOnly)) {
        file.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
    }
    return file.fileName();
}

void DiskCache::trim() const
{
    std::int64_t kept = 0;
    for (const QFileInfo& file : QDir(m_folder).entryInfoList(QDir::Files, QDir::Time)) {
        if (kept + file.size() > m_limit) {
            QFile::remove(file.filePath());
        } else {
            kept += file.size();
        }
    }
}

} // namespace kinemark
