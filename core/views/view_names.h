#pragma once

#include "model/catalog.h"
#include <set>

namespace kinemark {

/// Beyond this, no screen shows them and no two cores play them.
inline constexpr qsizetype mostViews = 16;

enum class Naming {
    Certain, ///< As in PKU-MMD: "0002-L", "0002-M", "0002-R".
    Likely,  ///< Also "kitchen_left", "take3-cam2" and "lab view 1".
};

/// "0002" for "0002-L". Empty if the name is not a view's.
QString recordingNamedIn(const QString& clipName, Naming naming);

inline bool isViewName(const QString& clipName)
{
    return !recordingNamedIn(clipName, Naming::Certain).isEmpty();
}

/// "L" for the view "0002-L" of "0002"; else the clip's whole name.
QString cameraOf(const Clip& clip);

/// The clips of each recording, by name.
QMap<QString, QList<Clip>> recordingsOf(const QList<Clip>& clips);

/// The same for one. Empty for an empty name.
QList<Clip> viewsOf(const QString& recording, const QList<Clip>& clips);

/// Those of `clips` that are in no recording and share one with another by name, with that recording set. With
/// `newcomers`, only where one of those is among the views, so that what a user has taken apart stays apart.
QList<Clip> groupedByName(const QList<Clip>& clips, Naming naming, const std::set<ClipId>* newcomers = nullptr);

struct StreamName {
    QString clip;
    StreamKind kind = StreamKind::Depth;
};

/// For the likes of "0002-L-depth", "Depth/0002-L" and "0002-L/ir". `parts` are the folders on the way and then the
/// name, without a suffix.
std::optional<StreamName> streamNamedIn(const QStringList& parts);

/// By a word anywhere in `text`.
std::optional<StreamKind> streamKindNamedIn(const QString& text);

} // namespace kinemark
