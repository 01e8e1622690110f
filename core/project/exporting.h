#pragma once

#include "project/importing.h"

namespace kinemark {

struct ExportRequest {
    QString path; ///< A file for one clip or a format that holds many; else a folder.
    QString format;
    std::optional<ClipId> clip;
    QString predictions; ///< If not empty: this layer, and not the labels.
    bool isAcceptedOnly = false;
};

/// Whether that many clips make a folder, and not a file.
bool makesFolder(const Format& format, qsizetype clipCount);
Result<TransferSummary> exportClips(Project& project, const ExportRequest& request, const Progress& progress = {});

/// Gives the clips to write one at a time, so that a large project need not be in memory at once.
struct ClipSource {
    Schema schema;
    QStringList names;
    /// The labels, and for a format that holds them the predictions.
    std::function<Result<QList<FileClip>>(qsizetype place)> layersAt;
};
/// Nothing is replaced unless every file can be written.
Result<TransferSummary> writeClips(const ClipSource& clips, const Format& format, const QString& path,
                                   const Progress& progress = {});

} // namespace kinemark
