#pragma once

#include "model/progress.h"
#include "project/project.h"
#include "stats/counts.h"

namespace kinemark {

enum class ImportMode { Add, Replace };

struct ImportRequest {
    QStringList files;
    std::optional<ClipId> clip; ///< If empty: the only clip, or the one that each file or its folder is named after.
    QString format;             ///< If empty: by content.
    QString predictions;        ///< If not empty: replaces the layer of this name, and leaves the labels alone.
    ImportMode mode = ImportMode::Add;
};

/// What came in or went out.
struct TransferSummary {
    Counts counts;
    QStringList notes;
};

/// An import that has been read and checked, and is not in the project yet.
struct PreparedImport {
    std::vector<LayerChange> changes;
    QList<Clip> clips;
    TransferSummary summary;
};

Result<PreparedImport> prepareImport(Project& project, const ImportRequest& request, const Progress& progress = {});
/// All files or none, as one undo step for each clip.
Result<TransferSummary> importFiles(Project& project, const ImportRequest& request, const Progress& progress = {});

struct ExportRequest {
    QString path; ///< A file for one clip, a folder for several.
    QString format;
    std::optional<ClipId> clip;
    QString predictions; ///< If not empty: this layer, and not the labels.
    bool isAcceptedOnly = false;
};

Result<TransferSummary> exportClips(Project& project, const ExportRequest& request);

/// "19 people, 4650 boxes".
QString describe(const Counts& counts);

} // namespace kinemark
