#pragma once

#include "eval/evaluation_report.h"
#include "project/evaluating.h"
#include "project/rendering.h"

namespace kinemark {

/// A layer's results, with what they were made from.
struct IllustratedLayer {
    LayerEvaluation result;
    std::span<const EvaluatedClip> clips;
};

/// One HTML file, with charts and pictures of each layer's worst errors. `notes` go on top.
Result<> writeEvaluationReport(const std::vector<IllustratedLayer>& layers, const Schema& schema,
                               const QStringList& notes, const QString& path, const Progress& progress = {});

} // namespace kinemark
