#include "demo/cast.h"

#include <cmath>
#include <numbers>

namespace kinemark::demo {
namespace {

constexpr double fallingFrames = 16;

/// How an actor's parts have added up by a frame.
struct Motion {
    double travelled = 0;
    double phase = 0;  ///< Of the stride, in radians.
    double vigour = 0; ///< 0 standing, 1 walking, more running.
    double fallen = 0; ///< 0 upright, 1 lying.
    bool facesRight = true;
};

Motion motionAt(const Actor& actor, Frame frame, double height)
{
    Motion motion{.phase = actor.start.y()};
    auto part = actor.parts.begin();
    for (Frame step; step <= frame; ++step) {
        part += part + 1 != actor.parts.end() && (part + 1)->first == step ? 1 : 0;
        const double vigour = std::array{0.0, 1.0, 1.7, 0.45}.at(static_cast<std::size_t>(part->gait));
        motion.vigour = std::lerp(motion.vigour, vigour, step == Frame{0} ? 1 : 0.2);
        motion.fallen = part->gait == Gait::Fall ? std::min(1.0, motion.fallen + 1 / fallingFrames) : 0;
        const double distance = part->speed * (1 - motion.fallen);
        motion.travelled += distance;
        motion.phase += std::abs(distance) / (height * 0.72 * std::max(1.0, vigour)) * 2 * std::numbers::pi;
        motion.facesRight = part->speed == 0 ? motion.facesRight : part->speed > 0;
    }
    return motion;
}

/// `angle` is from straight down, towards where the actor faces.
QPointF reach(QPointF from, double length, double angle)
{
    return from + length * QPointF(std::sin(angle), std::cos(angle));
}

} // namespace

const std::vector<Actor>& cast()
{
    static const std::vector<Actor> actors{
        {{60, 338}, 0x3b82c4, 0x27303f, 0xe0b08c, {{Frame{0}, Gait::Walk, 2.7, "walking-alone"}}},
        {{900, 356}, 0xd9a441, 0x4a4f5c, 0x8d5a3b, {{Frame{0}, Gait::Walk, -2.1, "walking-together"}}},
        {{862, 372}, 0x8e5bb5, 0x2c3547, 0xf0c8a8, {{Frame{0}, Gait::Walk, -2.1, "walking-together"}}},
        {{770, 428},
         0x2f9e8f,
         0x51463c,
         0xc68c5f,
         {{Frame{0}, Gait::Walk, 3.2, "walking-alone"},
          {Frame{100}, Gait::Walk, -3.2, "walking-alone"},
          {Frame{235}, Gait::Stand, 0, "standing-alone"}}},
        {{-330, 470},
         0xe8e6e1,
         0x31589c,
         0x6b4530,
         {{Frame{0}, Gait::Run, 6.4, "running-alone"}, {Frame{132}, Gait::Fall, 6.4, "fall-over"}}},
        {{90, 508},
         0xd1495b,
         0x23262e,
         0xe8bb98,
         {{Frame{0}, Gait::Walk, 2.9, "walking-alone"},
          {Frame{70}, Gait::Stand, 0, "standing-alone"},
          {Frame{200}, Gait::Walk, 2.6, "walking-alone"}}},
    };
    return actors;
}

Body bodyAt(const Actor& actor, Frame frame)
{
    Body body{.height = (actor.start.y() - 130) * 0.56};
    const Motion motion = motionAt(actor, frame, body.height);
    body.facesRight = motion.facesRight;

    // Built one unit tall around the pelvis, facing right; then tipped, stood on the ground and scaled.
    auto& joints = body.joints;
    const double lean = 0.07 * motion.vigour * motion.vigour;
    joints[Chest] = reach({}, 0.3, std::numbers::pi - lean);
    body.head = reach(joints[Chest], 0.115, std::numbers::pi - lean - 0.1);
    joints[Nose] = body.head + QPointF(0.05, 0.008);
    for (const bool isLeft : {false, true}) {
        const double phase = motion.phase + (isLeft ? std::numbers::pi : 0);
        const double swing = std::sin(phase) * motion.vigour;
        const double aside = isLeft == motion.facesRight ? 1 : -1;
        const std::size_t hip = isLeft ? LeftHip : RightHip;
        const std::size_t shoulder = isLeft ? LeftShoulder : RightShoulder;
        const double thigh = 0.4 * swing + 0.08 * motion.vigour;
        joints[hip] = {aside * 0.028, 0};
        joints[hip + 1] = reach(joints[hip], 0.245, thigh);
        joints[hip + 2] =
            reach(joints[hip + 1], 0.245, thigh - motion.vigour * (0.12 + 0.62 * std::max(0.0, std::cos(phase + 0.5))));
        const double arm = -0.4 * swing + aside * 0.1 + 2.2 * motion.fallen;
        joints[shoulder] = joints[Chest] + QPointF(aside * 0.052, 0.012);
        joints[shoulder + 1] = reach(joints[shoulder], 0.16, arm);
        joints[shoulder + 2] = reach(joints[shoulder + 1], 0.15, arm + 0.15 + 0.42 * motion.vigour * motion.vigour);
    }
    const double tip = motion.fallen * motion.fallen * 1.5;
    const auto tipped = [tip](QPointF point) {
        return QPointF(point.x() * std::cos(tip) - point.y() * std::sin(tip),
                       point.x() * std::sin(tip) + point.y() * std::cos(tip));
    };
    double lowest = 0;
    for (const QPointF joint : joints) {
        lowest = std::max(lowest, tipped(joint).y() + 0.03);
    }
    const auto placed = [&](QPointF point) {
        const QPointF upright = tipped(point);
        return actor.start + QPointF(motion.travelled, 0) +
               body.height * QPointF(motion.facesRight ? upright.x() : -upright.x(), upright.y() - lowest);
    };
    std::ranges::transform(joints, joints.begin(), placed);
    body.head = placed(body.head);
    return body;
}

} // namespace kinemark::demo
