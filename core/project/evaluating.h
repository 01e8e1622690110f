#pragma once

#include "eval/evaluation_report.h"
#include "formats/format.h"
#include "project/project.h"
#include "stats/profile.h"

namespace kinemark {

/// Labels and predictions, clip by clip.
struct EvaluationInput {
    Schema schema;
    std::vector<EvaluatedClip> clips;
    bool isHieve = false; ///< The labels are in its files, or in a project with its preset.
    QStringList notes;    ///< From reading.
    const Format* predictedFormat = nullptr;
};

struct EvaluationFiles {
    QString truth;       ///< A project, a label file or a folder.
    QString predictions; ///< A file or a folder; or with a project, the name of a layer.
    QString truthFormat; ///< If empty: by content.
    QString predictedFormat;
    QString video; ///< Of the labels, if they are one clip's. May be empty.
};

Result<EvaluationInput> readForEvaluation(const EvaluationFiles& files, const Progress& progress = {});
/// Every clip of the project, with its layer of that name if it has one.
Result<std::vector<EvaluatedClip>> clipsToEvaluate(Project& project, const QString& layer,
                                                   const Progress& progress = {});

/// Reads one clip at a time.
Result<DataSetProfile> profileOf(Project& project, const Progress& progress = {});

/// Adds a layer to `clip`, with the detections of its layer `from` linked into tracks. Gives its name.
Result<QString> addLinkedLayer(Project& project, ClipId clip, const QString& from,
                               std::optional<double> leastConfidence);

} // namespace kinemark
