#pragma once

#include "model/frame.h"

#include <QColor>
#include <QPointF>
#include <QSize>

#include <array>
#include <vector>

namespace kinemark::demo {

inline constexpr QSize pictureSize{960, 540};
inline constexpr int framesPerSecond = 25;
inline constexpr FrameRange allFrames{Frame{0}, Frame{300}};

/// HiEve's joints, in its order.
enum JointName : std::uint8_t {
    Nose,
    Chest,
    RightShoulder,
    RightElbow,
    RightWrist,
    LeftShoulder,
    LeftElbow,
    LeftWrist,
    RightHip,
    RightKnee,
    RightAnkle,
    LeftHip,
    LeftKnee,
    LeftAnkle,
};
inline constexpr std::size_t jointCount = 14;

enum class Gait { Stand, Walk, Run, Fall };

/// From `first` until the next part, at `speed` pixels a frame to the right.
struct Part {
    Frame first;
    Gait gait = Gait::Walk;
    double speed = 0;
    QString action; ///< A class of the HiEve preset.
};

struct Actor {
    QPointF start; ///< Between the feet, on frame 0. Lower is nearer, and larger.
    QColor shirt;
    QColor trousers;
    QColor skin;
    std::vector<Part> parts;
};

/// An actor on one frame.
struct Body {
    std::array<QPointF, jointCount> joints;
    QPointF head;
    double height = 0;
    bool facesRight = true;
};

/// Farthest first.
const std::vector<Actor>& cast();
Body bodyAt(const Actor& actor, Frame frame);

} // namespace kinemark::demo
