#pragma once

#include "model/result.h"
#include "views/view_names.h"

#include <QHash>
#include <QStringList>

namespace kinemark {

struct LabelFile {
    QString path;
    bool isNamed = true; ///< By the user. Otherwise it was found in a folder, and may be something else.
};

/// Depth or infrared.
struct FoundStream {
    StreamName name;
    QString path;
};

struct FoundFiles {
    /// From a folder: class lists, then what looks like ground truth, then the rest.
    QList<LabelFile> labels;
    QMultiHash<QString, QString> videos; ///< Videos and MOTChallenge sequences with their images, by `stemOf`.
    QList<FoundStream> streams;
};

/// `paths` are files, and folders to be searched at any depth.
Result<FoundFiles> findLabelFiles(const QStringList& paths);

/// By its name alone, so that a video is never read as text.
bool isLabelFile(const QString& path);
/// A folder that is not itself a clip's images.
bool isDataSetFolder(const QString& path);
/// A folder that is to be added clip by clip: it has views in it, or videos or label files and no images.
bool isFolderOfClips(const QString& path);

/// Whether a text file that nobody named may be taken for a list of classes.
bool isNamedAsClassList(const QString& path);
/// What a file for one clip calls it: its stem, or for the likes of MOT17-02/gt/gt.txt its folder's name.
QString clipNameOf(const QString& path);

} // namespace kinemark
