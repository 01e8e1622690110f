#pragma once

#include "model/progress.h"
#include "model/result.h"

#include <QImage>

namespace kinemark {

struct VideoLayout {
    QSize size; ///< Both sides even.
    double framesPerSecond = 25;
    int frameCount = 0;
    QByteArray comment; ///< For the file's metadata, which is at its end.
};

/// Writes H.264 in MP4, asking `draw` for each frame in turn.
Result<> writeVideo(const QString& path, const VideoLayout& layout, const std::function<QImage(Frame)>& draw,
                    const Progress& progress = {});

} // namespace kinemark
