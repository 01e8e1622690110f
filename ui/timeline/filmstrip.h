#pragma once

#include "ui/timeline/time_axis.h"
#include "video/converter.h"
#include "video/video.h"

#include <map>

class QPainter;

namespace kinemark {

/// Small pictures along the timeline, from the video's previews.
class Filmstrip {
public:
    void setVideo(std::shared_ptr<Video> video);
    /// Makes only as many new pictures as fit in a few milliseconds. False if another call would add more.
    bool paint(QPainter& painter, const QRectF& area, const TimeAxis& axis);

private:
    std::shared_ptr<Video> m_video;
    std::unique_ptr<Previews::Reader> m_reader;
    Converter m_converter;
    std::map<Frame, QImage> m_tiles;
};

} // namespace kinemark
