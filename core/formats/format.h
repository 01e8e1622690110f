#pragma once

#include "formats/data_set.h"
#include "formats/source.h"

namespace kinemark {

/// What a reader may check a file against, and place its images by.
struct ReadContext {
    QString videoName;
    std::optional<int> frameCount; ///< Empty without a video.
    QList<Image> images;           ///< Of a folder of images, or as an earlier import named them.
    Skeleton skeleton;             ///< That of the clip's poses, for results that do not name their joints.
    std::optional<int> firstFrame; ///< For predictions: what the file of the clip's labels called frame 0.
    QStringList testClips;         ///< For files that number their clips.
};

enum class Content {
    Boxes = 1 << 0,
    Poses = 1 << 1,
    Identities = 1 << 2,
    Detections = 1 << 3,
    Tubes = 1 << 4,
    Intervals = 1 << 5,
    Regions = 1 << 6,
    Labels = 1 << 7,
    Attributes = 1 << 8,
    InvisibleBoxes = 1 << 9,
    InvisibleJoints = 1 << 10,
    Confidences = 1 << 11,
    Layers = 1 << 12,
    JointConfidences = 1 << 13,
    MotValues = 1 << 14,
    HeadBoxes = 1 << 15,
    CrowdMarks = 1 << 16,
};
Q_DECLARE_FLAGS(Contents, Content)
Q_DECLARE_OPERATORS_FOR_FLAGS(Contents)

/// One row of the table of formats, which recognition, dialogs, help and the round-trip tests all read.
struct Format {
    QString id;
    QString title;
    QString suffix;
    QStringList patterns;
    Contents holds;
    bool holdsManyClips = false;
    bool usesSeconds = false;
    bool takesShares = false;     ///< Of the picture, in place of pixels.
    bool holdsOnlyActors = false; ///< A person is written only while they have an action.
    QString preset;               ///< Has the names for its class numbers.
    bool (*recognises)(const Source&) = nullptr;
    Result<DataSet> (*read)(const Source&, const ReadContext&) = nullptr;
    /// Gets one clip unless it holds many. Null for a format that is only read.
    QByteArray (*write)(const DataSet&, QStringList& notes) = nullptr;
    /// Further files for a folder of clips, by their path in it. Gets no labels. May be null.
    std::map<QString, QByteArray> (*folderFiles)(const DataSet&) = nullptr;
    bool (*holdsTag)(const QString&) = nullptr; ///< Null if it holds none.
    QString pathInFolder; ///< With %1 for the clip's name. If it is given, even one clip makes a folder.
};

/// In the order in which they are tried on a file.
const std::vector<Format>& formats();
QStringList formatIds();
QStringList writableFormatIds();
Result<const Format*> formatNamed(const QString& id);
/// By content, unless `id` settles it.
Result<const Format*> formatOf(const Source& source, const QString& id = {});

Result<DataSet> readDataSet(const Format& format, const Source& source, const ReadContext& context = {});

struct Writing {
    QByteArray bytes;
    QStringList notes; ///< What the format could not hold.
};

Result<Writing> writeDataSet(const Format& format, const DataSet& data);

/// "boxes", "identities".
QStringList namesOf(Contents contents);

} // namespace kinemark
