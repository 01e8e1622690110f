#include "ui/workspace/preferences.h"

#include "video/frame_server.h"

#include <QSettings>

namespace kinemark::preferences {
namespace {

constexpr int megabyteShift = 20;

std::int64_t bytesUnder(const QString& key, std::int64_t otherwise)
{
    const int megabytes = QSettings().value(key).toInt();
    return megabytes > 0 ? std::int64_t{megabytes} << megabyteShift : otherwise;
}

QString projectKey(Digest video)
{
    return "projects/" + QString::number(static_cast<quint64>(video.value), 16);
}

} // namespace

std::int64_t memoryLimit()
{
    return bytesUnder("video/memoryMegabytes", FrameServer::defaultMemoryLimit);
}

void setMemoryLimit(std::int64_t bytes)
{
    QSettings().setValue("video/memoryMegabytes", static_cast<int>(bytes >> megabyteShift));
}

DiskCache diskCache()
{
    return DiskCache(bytesUnder("video/diskMegabytes", DiskCache::defaultLimit));
}

void setDiskCacheLimit(std::int64_t bytes)
{
    QSettings().setValue("video/diskMegabytes", static_cast<int>(bytes >> megabyteShift));
}

QString projectOf(Digest video)
{
    return QSettings().value(projectKey(video)).toString();
}

void setProjectOf(Digest video, const QString& path)
{
    QSettings().setValue(projectKey(video), path);
}

} // namespace kinemark::preferences
