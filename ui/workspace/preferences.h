#pragma once

#include "model/digest.h"
#include "model/ids.h"
#include "render/shading.h"
#include "ui/style/theme.h"
#include "ui/workspace/command_table.h"
#include "video/disk_cache.h"

#include <QJsonObject>

/// What is remembered for the user on this machine, outside any project.
namespace kinemark::preferences {

std::int64_t memoryLimit();
void setMemoryLimit(std::int64_t bytes);
DiskCache diskCache();
void setDiskCacheLimit(std::int64_t bytes);

/// For a video whose project could not be put beside it.
QString projectOf(Digest video);
void setProjectOf(Digest video, const QString& path);

/// Such as "zh_CN". Empty for the system's.
QString language();
void setLanguage(const QString& name);
Brightness brightness();
void setBrightness(Brightness brightness);
QString exportFormat();
void setExportFormat(const QString& id);
QString classGroup();
void setClassGroup(const QString& group);
bool isOn(CommandId option, bool otherwise);
void setOn(CommandId option, bool isOn);

Shading shading(StreamKind kind);
void setShading(StreamKind kind, const Shading& shading);

/// For one camera's colour or stream, in any recording. Empty until the user has chosen.
std::optional<bool> showsPane(const QString& name);
void setShowsPane(const QString& name, bool isShown);

/// Whether the user has connected to that relay on this computer.
bool trustsRelay(const QString& url);
void trustRelay(const QString& url);

/// Projects and videos that still exist, the latest first.
QStringList recentPaths();
/// `replaced` is the video that a new project's file now stands for.
void noteOpened(const QString& path, const QString& replaced = {});
std::optional<ClipId> lastClipOf(const QString& projectPath);
void setLastClipOf(const QString& projectPath, ClipId clip);

/// What `saveState` or `saveGeometry` gave.
QByteArray layout(const QString& name);
void setLayout(const QString& name, const QByteArray& state);
/// Where the user was in a video.
QJsonObject placeIn(Digest video);
void setPlaceIn(Digest video, const QJsonObject& place);

} // namespace kinemark::preferences
