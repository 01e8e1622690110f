#pragma once

#include "assist/estimate.h"
#include "assist/scene.h"
#include "model/skeleton.h"
#include <opencv2/video/tracking.hpp>

namespace kinemark {

/// Carries one person's joints from picture to picture by optical flow.
class JointCarrier {
public:
    /// With `measuresSlips` it takes twice as long.
    JointCarrier(const Scene& scene, const QRectF& box, const Pose& pose, const Skeleton& skeleton, bool measuresSlips);

    /// `person` is where the box is now.
    CarriedPose carry(const Scene& scene, const Estimate& person);

private:
    void takeCrop(const Scene& scene, const QRectF& box);
    /// Against the box. Empty for a joint that cannot be seen.
    std::vector<std::optional<QPointF>> flowOfJoints(const Scene& scene, QPointF shift, QList<double>& slips) const;
    void followNeighbours(std::vector<std::optional<QPointF>>& moves) const;
    void stiffenTrunk(const QRectF& box);
    void keepPlausible(const QRectF& box);

    Pose m_pose;
    Pose m_keyPose;
    QRectF m_keyBox;
    QList<Bone> m_bones; ///< Those with both ends placed.
    QList<JointIndex> m_trunk;
    bool m_measuresSlips;
    QRectF m_box;
    QRectF m_area;
    cv::Mat1b m_crop;
    cv::Ptr<cv::DISOpticalFlow> m_flow;
};

} // namespace kinemark
