#pragma once

#include "formats/format.h"
#include "model/progress.h"
#include "project/project.h"

namespace kinemark {

enum class ImportMode {
    Add,
    Replace,
    Fill, ///< Only clips that have no labels get any.
};

struct ImportRequest {
    QStringList files;          ///< And data sets' folders.
    std::optional<ClipId> clip; ///< If empty, each file finds its own.
    QString format;             ///< If empty: by content.
    QString predictions;        ///< If not empty: replaces the layer of this name, and leaves the labels alone.
    ImportMode mode = ImportMode::Add;
    std::optional<ClipId> usualClip;   ///< For a file that names no clip, and lies beside none.
    bool isByNameAlone = false;        ///< A file that names no clip gets a new one, and never the project's only clip.
    bool takesFootage = true;          ///< Of a folder: its views and streams; and if it has no labels, all its videos.
    qsizetype mostShapes = 40'000'000; ///< Boxes and poses, all of which are in memory at once.
};

/// What the files of an import have for one layer of one clip.
struct Arrival {
    Clip clip; ///< As it will be.
    QString layer;
    Annotations labels;
    QStringList fileNames; ///< Empty if the clip only gets tags, a video or streams.
    std::optional<int> firstFrame;
    QList<FrameRange> reversed;
    bool speaksOfRegions = false;
    std::int64_t bodyCount = 0; ///< In a skeleton file that the clip did not have.
};

struct Arrivals {
    Schema schema; ///< The project's, with what the files add.
    std::vector<Arrival> all;
    std::vector<const Format*> formats; ///< Each once.
    QStringList notes;
};

/// Reads the files and finds their clips. The project is not changed.
Result<Arrivals> readArrivals(Project& project, const ImportRequest& request, const Progress& progress = {});

} // namespace kinemark
