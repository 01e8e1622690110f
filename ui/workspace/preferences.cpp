#include "ui/workspace/preferences.h"

#include "video/frame_server.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QSettings>

namespace kinemark::preferences {
namespace {

constexpr int megabyteShift = 20;

std::int64_t bytesUnder(const QString& key, std::int64_t otherwise)
{
    const int megabytes = QSettings().value(key).toInt();
    return megabytes > 0 ? std::int64_t{megabytes} << megabyteShift : otherwise;
}

QString keyFor(const QString& group, Digest digest)
{
    return group + u'/' + QString::number(static_cast<quint64>(digest.value), 16);
}

QString clipKey(const QString& projectPath)
{
    return keyFor("lastClips", digestOf(QFileInfo(projectPath).canonicalFilePath().toUtf8()));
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
    return QSettings().value(keyFor("projects", video)).toString();
}

void setProjectOf(Digest video, const QString& path)
{
    QSettings().setValue(keyFor("projects", video), path);
}

QString language()
{
    return QSettings().value("window/language").toString();
}

void setLanguage(const QString& name)
{
    QSettings().setValue("window/language", name);
}

Brightness brightness()
{
    return isOn(CommandId::LightTheme, false) ? Brightness::Light : Brightness::Dark;
}

void setBrightness(Brightness brightness)
{
    setOn(CommandId::LightTheme, brightness == Brightness::Light);
}

QString exportFormat()
{
    return QSettings().value("options/exportFormat", "mot").toString();
}

void setExportFormat(const QString& id)
{
    QSettings().setValue("options/exportFormat", id);
}

QString classGroup()
{
    return QSettings().value("options/classGroup").toString();
}

void setClassGroup(const QString& group)
{
    QSettings().setValue("options/classGroup", group);
}

bool isOn(CommandId option, bool otherwise)
{
    return QSettings().value("options/" + nameOf(option), otherwise).toBool();
}

void setOn(CommandId option, bool isOn)
{
    QSettings().setValue("options/" + nameOf(option), isOn);
}

Shading shading(StreamKind kind)
{
    const QStringList kept = QSettings().value("shading/" + keywordOf(kind)).toStringList();
    const auto usual = static_cast<int>(kind == StreamKind::Depth ? ColourMap::Spectrum : ColourMap::Grey);
    return {
        static_cast<ColourMap>(std::clamp(kept.value(0, toText(usual)).toInt(), 0, static_cast<int>(ColourMap::Grey))),
        kept.size() == 3 ? std::optional(ValueRange{kept[1].toInt(), kept[2].toInt()}) : std::nullopt};
}

void setShading(StreamKind kind, const Shading& shading)
{
    const QStringList range =
        shading.range ? QStringList{toText(shading.range->least), toText(shading.range->most)} : QStringList();
    QSettings().setValue("shading/" + keywordOf(kind), QStringList{toText(static_cast<int>(shading.map))} + range);
}

std::optional<bool> showsPane(const QString& name)
{
    const QVariant kept = QSettings().value(keyFor("panes", digestOf(name.toUtf8())));
    return kept.isValid() ? std::optional(kept.toBool()) : std::nullopt;
}

void setShowsPane(const QString& name, bool isShown)
{
    QSettings().setValue(keyFor("panes", digestOf(name.toUtf8())), isShown);
}

bool trustsRelay(const QString& url)
{
    return QSettings().value("relays").toStringList().contains(url);
}

void trustRelay(const QString& url)
{
    if (!trustsRelay(url)) {
        QSettings().setValue("relays", QSettings().value("relays").toStringList() << url);
    }
}

QStringList recentPaths()
{
    QStringList paths = QSettings().value("recent").toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

void noteOpened(const QString& path, const QString& replaced)
{
    constexpr qsizetype mostKept = 20;
    QStringList paths = QStringList{path} + QSettings().value("recent").toStringList();
    paths.removeAll(replaced);
    paths.removeDuplicates();
    QSettings().setValue("recent", paths.mid(0, mostKept));
}

std::optional<ClipId> lastClipOf(const QString& projectPath)
{
    const QVariant clip = QSettings().value(clipKey(projectPath));
    return clip.isValid() ? std::optional(ClipId{clip.toLongLong()}) : std::nullopt;
}

void setLastClipOf(const QString& projectPath, ClipId clip)
{
    QSettings().setValue(clipKey(projectPath), qint64{clip.value});
}

QByteArray layout(const QString& name)
{
    return QSettings().value("layout/" + name).toByteArray();
}

void setLayout(const QString& name, const QByteArray& state)
{
    QSettings().setValue("layout/" + name, state);
}

QJsonObject placeIn(Digest video)
{
    return QJsonDocument::fromJson(QSettings().value(keyFor("places", video)).toString().toUtf8()).object();
}

void setPlaceIn(Digest video, const QJsonObject& place)
{
    QSettings().setValue(keyFor("places", video), QString(QJsonDocument(place).toJson(QJsonDocument::Compact)));
}

} // namespace kinemark::preferences
