#include "ui/timeline/filmstrip.h"

#include <QDeadlineTimer>
#include <QPainter>

#include <cmath>

namespace kinemark {

void Filmstrip::setVideo(std::shared_ptr<Video> video)
{
    m_video = std::move(video);
    m_reader = m_video ? std::make_unique<Previews::Reader>(m_video->previews()) : nullptr;
    m_tiles.clear();
}

bool Filmstrip::paint(QPainter& painter, const QRectF& area, const TimeAxis& axis)
{
    if (!m_video) {
        return true;
    }
    constexpr std::size_t mostTiles = 600;
    if (m_tiles.size() > mostTiles) {
        m_tiles.clear();
    }
    const Geometry& geometry = m_video->facts().geometry;
    const double aspect = geometry.size().width() * geometry.pixelAspect() / geometry.size().height();
    const QSizeF tile(std::round(area.height() * std::clamp(aspect, 0.4, 3.0)), area.height());
    const FrameRange ready = m_video->previews().frames().intersected(m_video->verifiedFrames());
    const QDeadlineTimer deadline(3, Qt::PreciseTimer);
    bool isWhole = true;
    // Tiles are counted from the clip's start, so that they scroll with it.
    const double origin = axis.xOf(Frame{0});
    for (auto index = static_cast<std::int64_t>((area.left() - origin) / tile.width());; ++index) {
        const QRectF place({std::round(origin + static_cast<double>(index) * tile.width()), area.top()}, tile);
        if (place.left() >= area.right()) {
            return isWhole;
        }
        const Frame middle = axis.frameAt(place.center().x());
        const Frame cheap = m_reader->cheapestNear(middle);
        const Frame frame = axis.xOf(cheap) >= place.left() ? cheap : middle;
        if (ready.contains(frame) && !m_tiles.contains(frame)) {
            if (deadline.hasExpired()) {
                isWhole = false;
                continue;
            }
            const auto picture = m_reader->picture(frame);
            m_tiles[frame] = picture
                                 ? m_converter.image(*picture, (tile * painter.device()->devicePixelRatio()).toSize())
                                 : QImage();
        }
        if (const auto found = m_tiles.find(frame); found != m_tiles.end()) {
            painter.drawImage(place, found->second);
        }
    }
}

} // namespace kinemark
