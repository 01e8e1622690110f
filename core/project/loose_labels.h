#pragma once

#include "project/clips.h"
#include "project/exporting.h"
#include "project/opening.h"

namespace kinemark {

/// A label file or a data set's folder, read without a project.
struct LooseLabels {
    DataSet data;
    const Format* format = nullptr; ///< Of the last file.
};

struct LooseRequest {
    QStringList paths;
    QString format;          ///< If empty: by content.
    QString video;           ///< If not empty, the labels are checked against it and fitted to it.
    bool needsClock = false; ///< Times are to be written, even if the file has none.
};

Result<LooseLabels> readLooseLabels(const LooseRequest& request, const Progress& progress = {});
/// Layers of predictions are left out, with a note, unless the format holds them.
Result<TransferSummary> writeLooseLabels(const DataSet& data, const Format& format, const QString& path);

/// That of the format of the first label file there; else the default.
Result<QString> presetFor(const QString& path);

/// For labels that come without a project: the one beside them, or else a draft with the preset of their format.
Result<Opening> openProjectForLabels(const QString& path, const QString& userName);

} // namespace kinemark
