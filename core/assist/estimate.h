#pragma once

#include "model/shapes.h"

namespace kinemark {

inline double longerSide(const QRectF& box)
{
    return std::max(box.width(), box.height());
}

/// Where a tracker has a person on one frame.
struct Estimate {
    QRectF box;
    QRectF shapedBox;   ///< Nearer to the silhouette: too lively to go on from, but better between two keys.
    double clarity = 1; ///< How well the person matched, against how well they usually do: 0 to about 1.
    bool isHidden = false;

    static Estimate given(const Box& box) { return {box.rect(), box.rect(), 1, !box.visible}; }
};

/// A pose that has been carried to a frame.
struct CarriedPose {
    Pose pose;
    QRectF box;          ///< That it was held to.
    QList<double> slips; ///< For each joint, how unsure the last step was, in box sizes.
};

} // namespace kinemark
