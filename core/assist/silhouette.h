#pragma once

#include "assist/camera.h"
#include <deque>
#include <memory>

namespace kinemark {

/// Recent pictures, which show the background where a person stands now.
class Backdrop {
public:
    void remember(std::shared_ptr<const Scene> scene, const QRectF& person);
    /// The person was somewhere else on the latest picture.
    void correct(const QRectF& person);
    void move(const CameraMove& camera);

    /// Each pixel's chance of being the person's, by its colour and by how it differs from the background, at half the
    /// size of `patch`, which is a marked one of `area`.
    cv::Mat1f silhouetteIn(const cv::Mat4f& patch, const QRectF& area) const;

private:
    struct Earlier {
        std::shared_ptr<const Scene> scene;
        QRectF person;
        CameraMove toNow;
    };

    static void compare(const Earlier& earlier, const cv::Mat4f& now, const QRectF& area, cv::Mat1f& differences);

    std::deque<Earlier> m_earlier;
};

/// Where a silhouette lies in its box.
struct Outline {
    QPointF middle;          ///< From the box's, in box sizes.
    QPointF logSpread;       ///< Across and down.
    double fill = 0;         ///< The share of the box that it covers.
    double distinctness = 0; ///< From 0, if as much lies outside the box, towards 1.
};

/// The box is the middle `body` pixels of `silhouette`.
Outline outlineOf(const cv::Mat1f& silhouette, cv::Size body);

/// A shift in box sizes, and a growth as logarithms.
struct Warp {
    QPointF shift;
    QPointF growth;
};

/// How the person's pixels moved between two grey patches that have them in their middle `body` pixels.
Warp warpBetween(const cv::Mat1f& before, const cv::Mat1f& silhouette, const cv::Mat1f& after, cv::Size body);

} // namespace kinemark
