#pragma once

#include "model/skeleton.h"
#include "model/view.h"
#include <vector>

namespace kinemark {

/// In metres from the depth camera: x to the side, y up, z away from it.
struct SpacePoint {
    float x = 0;
    float y = 0;
    float z = 0;

    bool operator==(const SpacePoint&) const = default;
};

/// The 25 joints of a Kinect v2, in its order.
using TrackedBody = std::array<SpacePoint, 25>;

/// A body keeps its place for as long as the sensor follows it.
using BodyFrame = std::array<std::optional<TrackedBody>, 2>;

/// One entry for each frame.
using Bodies = std::vector<BodyFrame>;

struct BodyBone {
    std::size_t from = 0;
    std::size_t to = 0;
    Side side = Side::Centre;
};

inline constexpr std::size_t spineBaseJoint = 0;
inline constexpr std::size_t headJoint = 3;
const std::vector<BodyBone>& bodyBones();

/// In pixels of a picture of that size. Empty for a point that is not in front of the camera.
std::optional<QPointF> projected(SpacePoint point, const Lens& lens, QSize picture);

/// For each frame, how fast the joints move, in metres a frame: the mean over a body, and the sum over the bodies.
std::vector<float> motionOf(const Bodies& bodies);

} // namespace kinemark
