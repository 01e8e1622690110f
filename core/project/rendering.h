#pragma once

#include "model/progress.h"
#include "render/layers.h"
#include "video/video.h"

#include <QFont>
#include <QImage>

namespace kinemark {

// These draw text, so they need a QGuiApplication.

QFont overlayFont();
/// As the bytes of a "png" or "jpg" file.
QByteArray encoded(const QImage& image, const char* format);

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

} // namespace kinemark
