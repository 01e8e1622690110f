#pragma once

#include "project/evaluating.h"
#include "render/layers.h"
#include "video/video.h"

namespace kinemark {

// These draw text, so they need a QGuiApplication.

struct ClipScene {
    Schema schema;
    Annotations labels;
    std::vector<ShownLayer> layers;
    Colouring colouring = Colouring::Layer;
};

/// A video if `path` ends in .mp4; else a picture if it ends in .png or .jpg, or a folder of them.
/// Gives the number of frames.
Result<int> renderFrames(Video& video, const ClipScene& scene, FrameRange frames, const QString& path,
                         const Progress& progress = {});

/// A layer's results, with what they were made from.
struct IllustratedLayer {
    LayerEvaluation result;
    std::span<const EvaluatedClip> clips;
};

/// One HTML file, with charts and pictures of each layer's worst errors. `notes` go on top.
Result<> writeEvaluationReport(const std::vector<IllustratedLayer>& layers, const Schema& schema,
                               const QStringList& notes, const QString& path, const Progress& progress = {});

} // namespace kinemark
