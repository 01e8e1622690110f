#include "model/bodies.h"
#include <cmath>

namespace kinemark {
namespace {

float distanceBetween(SpacePoint one, SpacePoint other)
{
    return std::hypot(one.x - other.x, one.y - other.y, one.z - other.z);
}

float travelBetween(const BodyFrame& earlier, const BodyFrame& later)
{
    // Nobody goes this far in a moment: the sensor has given the place to another body.
    constexpr float longestStride = 0.6F;
    float travel = 0;
    for (std::size_t place = 0; place < earlier.size(); ++place) {
        const auto& from = earlier[place];
        const auto& to = later[place];
        if (from && to && distanceBetween((*from)[spineBaseJoint], (*to)[spineBaseJoint]) < longestStride) {
            for (std::size_t joint = 0; joint < from->size(); ++joint) {
                travel += distanceBetween((*from)[joint], (*to)[joint]) / static_cast<float>(from->size());
            }
        }
    }
    return travel;
}

} // namespace

const std::vector<BodyBone>& bodyBones()
{
    using enum Side;
    static const std::vector<BodyBone> bones{
        {0, 1},         {1, 20},         {20, 2},         {2, 3},          {20, 4, Left},   {4, 5, Left},
        {5, 6, Left},   {6, 7, Left},    {7, 21, Left},   {6, 22, Left},   {20, 8, Right},  {8, 9, Right},
        {9, 10, Right}, {10, 11, Right}, {11, 23, Right}, {10, 24, Right}, {0, 12, Left},   {12, 13, Left},
        {13, 14, Left}, {14, 15, Left},  {0, 16, Right},  {16, 17, Right}, {17, 18, Right}, {18, 19, Right}};
    return bones;
}

std::optional<QPointF> projected(SpacePoint point, const Lens& lens, QSize picture)
{
    constexpr double nearest = 0.05;
    if (point.z < nearest) {
        return std::nullopt;
    }
    const double across = lens.centreX + lens.focalLength * (point.x + lens.shift) / point.z;
    const double down = lens.centreY - lens.focalLength * point.y / point.z;
    // A lens counts from the middle of the first pixel, and a picture from its corner.
    const QPointF place = QPointF(across + 0.5, down + 0.5) * (picture.width() / lens.width);
    return lens.isMirrored ? QPointF(picture.width() - place.x(), place.y()) : place;
}

std::vector<float> motionOf(const Bodies& bodies)
{
    // Measured across a few frames, over which the sensor's trembling cancels out.
    constexpr std::size_t reach = 2;
    std::vector<float> motion(bodies.size());
    for (std::size_t frame = 0; frame < bodies.size(); ++frame) {
        const std::size_t first = frame - std::min(frame, reach);
        const std::size_t last = std::min(frame + reach, bodies.size() - 1);
        motion[frame] =
            first < last ? travelBetween(bodies[first], bodies[last]) / static_cast<float>(last - first) : 0;
    }
    return motion;
}

} // namespace kinemark
