#pragma once

#include <QImage>
#include <QRectF>

#include <opencv2/core.hpp>

namespace kinemark {

/// A picture, with smaller copies of it from which any part can be cut at any size.
class Scene {
public:
    /// `image` is RGB32.
    explicit Scene(QImage image);

    QRectF bounds() const { return m_bounds; }
    /// Small enough to be kept for a while.
    Scene reduced() const;
    /// Blue, green, red and a spare, as floats from 0 to 255. Beyond the picture its edge is repeated.
    void cut(const QRectF& area, cv::Size size, cv::Mat4f& patch) const;
    /// The whole picture in grey, at most 320 pixels a side.
    const cv::Mat1b& overview() const { return m_overview; }
    /// Picture pixels to one of those.
    double overviewScale() const { return m_overviewScale; }

private:
    QImage m_image;
    QRectF m_bounds;
    int m_finest = 0;
    std::vector<cv::Mat4b> m_levels; ///< Each half the size of the one before.
    cv::Mat1b m_overview;
    double m_overviewScale = 1;
};

inline QRectF boxAround(QPointF middle, QSizeF size)
{
    return {middle - QPointF(size.width(), size.height()) / 2, size};
}

} // namespace kinemark
