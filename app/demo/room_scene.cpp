#include "demo/room_scene.h"
#include "model/text.h"
#include <QPainter>
#include <QQuaternion>
#include <cmath>
#include <numbers>

namespace kinemark::demo {
namespace {

constexpr float cameraHeight = 1.05F;
constexpr float cameraDistance = 3;
constexpr float wallDistance = 1.6F;

QQuaternion about(QVector3D axis, double degrees)
{
    return QQuaternion::fromAxisAndAngle(axis, static_cast<float>(degrees));
}

/// From 0 before `start` to 1 after `end`.
double eased(double seconds, double start, double end)
{
    const double share = std::clamp((seconds - start) / (end - start), 0.0, 1.0);
    return share * share * (3 - 2 * share);
}

/// Up to 1 and back, each within `ramp` seconds.
double during(double seconds, const Deed& deed, double ramp)
{
    return eased(seconds, deed.start, deed.start + ramp) - eased(seconds, deed.end - ramp, deed.end);
}

/// Angles are in degrees.
struct Stance {
    QVector3D place;
    double facing = 0; ///< 0 is towards the middle camera.
    double stride = 0;
    double bow = 0;
    double reach = 0; ///< Of the right arm.
};

using Joints = std::array<QVector3D, std::tuple_size_v<TrackedBody>>;

Joints jointsOf(const Stance& stance)
{
    const QVector3D side(1, 0, 0);
    const QQuaternion trunk = about(side, -stance.bow);
    const auto hanging = [&](double swing, float length) { return about(side, swing).rotatedVector({0, -length, 0}); };
    Joints joints;
    joints[0] = {0, 0.93F, 0};
    for (const auto& [joint, height] :
         {std::pair(1, 0.27F), std::pair(20, 0.47F), std::pair(2, 0.55F), std::pair(3, 0.68F)}) {
        joints.at(joint) = joints[0] + trunk.rotatedVector({0, height, 0});
    }
    for (const int limb : {0, 1}) {
        const float sign = limb == 0 ? -1 : 1;
        const double swing = sign * stance.stride;
        const double lift = limb == 1 ? stance.reach : 0;
        const std::size_t arm = 4 + 4 * limb;
        joints.at(arm) = joints[20] + QVector3D(0.19F * sign, -0.02F, 0);
        joints.at(arm + 1) = joints.at(arm) + hanging(lift * 0.7 - swing, 0.28F) + 0.03F * sign * side;
        const QVector3D forearm = hanging(12 + lift - swing, 1);
        joints.at(arm + 2) = joints.at(arm + 1) + 0.24F * forearm;
        joints.at(arm + 3) = joints.at(arm + 1) + 0.31F * forearm;
        joints.at(21 + 2 * limb) = joints.at(arm + 1) + 0.38F * forearm;
        joints.at(22 + 2 * limb) = joints.at(arm + 3) - 0.04F * sign * side;
        const std::size_t leg = 12 + 4 * limb;
        joints.at(leg) = joints[0] + QVector3D(0.09F * sign, -0.02F, 0);
        joints.at(leg + 1) = joints.at(leg) + hanging(swing, 0.43F);
        joints.at(leg + 2) = joints.at(leg + 1) + hanging(swing - 0.6 * std::abs(stance.stride), 0.41F);
        joints.at(leg + 3) = joints.at(leg + 2) + QVector3D(0, -0.04F, -0.12F);
    }
    for (QVector3D& joint : joints) {
        joint = about({0, 1, 0}, stance.facing).rotatedVector(joint) + stance.place;
    }
    return joints;
}

std::array<Stance, 2> stancesAt(double seconds)
{
    const std::vector<Deed>& deeds = roomDeeds();
    const double greeting = during(seconds, deeds[2], 0.4) * (68 + 7 * std::sin(seconds * 15));
    const double bow = during(seconds, deeds[1], 0.5);
    const auto walked = static_cast<float>(eased(seconds, deeds[0].start, deeds[0].end));
    return {{{{-1.6F + 1.15F * walked, 0, 0.1F},
              -90,
              during(seconds, deeds[0], 0.35) * 24 * std::sin(seconds * 7),
              55 * bow,
              greeting},
             {{0.55F, 0, 0.1F}, 25 + 65 * eased(seconds, 2.0, 2.9), 0, 22 * bow, greeting}}};
}

/// What a ray from the camera meets in the empty room.
struct Surface {
    float depth = 0; ///< 0 on the window.
    QRgb colour = 0;
};

Surface surfaceAlong(QVector3D ray, float turn)
{
    const QQuaternion toRoom = about({0, 1, 0}, -turn);
    const QVector3D eye = toRoom.rotatedVector({0, cameraHeight, -cameraDistance});
    const QVector3D way = toRoom.rotatedVector(ray);
    constexpr float far = 1e3;
    const float toFloor = way.y() < 0 ? -eye.y() / way.y() : far;
    const float toBack = way.z() > 0 ? (wallDistance - eye.z()) / way.z() : far;
    const float toSide = way.x() != 0 ? (std::copysign(2.8F, way.x()) - eye.x()) / way.x() : far;
    const float depth = std::min({toFloor, toBack, toSide});
    const QVector3D spot = eye + depth * way;
    if (depth == toFloor) {
        return {depth, (qFloor(spot.x() * 2) + qFloor(spot.z() * 2)) % 2 == 0 ? 0xff9a8772 : 0xff907d69};
    }
    if (depth == toBack && QRectF(1.1, 1.0, 1.1, 1.1).contains(spot.x(), spot.y())) {
        return {0, 0xffbfdcf0};
    }
    const QRgb wall = depth == toBack ? 0xffd5d2c8 : 0xffbebbb1;
    return {depth, spot.y() < 0.1F ? 0xff6c6258 : wall};
}

template <class Visitor> void forEachSurface(QSize size, const Lens& lens, float turn, Visitor visit)
{
    const double scale = lens.width / size.width();
    for (int row = 0; row < size.height(); ++row) {
        for (int column = 0; column < size.width(); ++column) {
            const QPointF slope =
                QPointF((column + 0.5) * scale - lens.centreX, lens.centreY - (row + 0.5) * scale) / lens.focalLength;
            visit(QPoint(column, row), surfaceAlong(QVector3D(QVector2D(slope), 1), turn));
        }
    }
}

/// The bodies are made of balls, strung along their bones.
struct Ball {
    SpacePoint centre;
    float radius = 0;
    QColor colour;
    float bodyDepth = 0;
};

/// Farthest first.
/// Its radius in metres, and whether it is in the shirt, the trousers or bare.
std::pair<float, int> buildOf(const BodyBone& bone)
{
    if (bone.to == 1 || bone.to == 20) {
        return {0.14F, 0};
    }
    if (bone.to >= 12 && bone.to <= 19) {
        return {0.065F, 1};
    }
    const bool isSleeve = bone.to == 4 || bone.to == 5 || bone.to == 8 || bone.to == 9;
    return isSleeve ? std::pair(0.052F, 0) : std::pair(0.035F, 2);
}

std::vector<Ball> ballsOf(const BodyFrame& bodies)
{
    const std::array<std::array<QColor, 3>, 2> clothes{
        {{0x2f7d6d, 0x39404f, 0xd9a77f}, {0xb8642d, 0x4d4339, 0x8c5b3f}}};
    std::vector<Ball> balls;
    for (std::size_t person = 0; person < bodies.size(); ++person) {
        const TrackedBody body = bodies[person].value_or(TrackedBody());
        balls.push_back({body[headJoint], 0.105F, clothes[person][2], body[spineBaseJoint].z});
        for (const BodyBone& bone : bodyBones()) {
            const auto [radius, cloth] = buildOf(bone);
            const SpacePoint from = body.at(bone.from);
            const SpacePoint to = body.at(bone.to);
            const int count = qCeil(3 * std::hypot(to.x - from.x, to.y - from.y, to.z - from.z) / radius);
            for (int step = 0; step < count; ++step) {
                const float share = static_cast<float>(step) / static_cast<float>(count);
                balls.push_back(
                    {{std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share), std::lerp(from.z, to.z, share)},
                     radius,
                     clothes[person].at(cloth),
                     body[spineBaseJoint].z});
            }
        }
    }
    std::ranges::sort(balls, std::greater(), [](const Ball& ball) { return ball.centre.z - ball.radius; });
    return balls;
}

/// In pixels.
std::pair<QPointF, double> discOf(const Ball& ball, const Lens& lens, QSize picture)
{
    return {projected(ball.centre, lens, picture).value_or(QPointF()),
            ball.radius * lens.focalLength / ball.centre.z * picture.width() / lens.width};
}

quint16& depthAt(QImage& image, QPoint pixel)
{
    return reinterpret_cast<quint16*>(image.scanLine(pixel.y()))[pixel.x()];
}

} // namespace

const std::vector<Deed>& roomDeeds()
{
    static const std::vector<Deed> deeds{
        {1.2, 3.0, "walking-alone"}, {3.3, 4.7, "crouching-bowing"}, {5.0, 6.8, "gathering"}};
    return deeds;
}

RoomCamera::RoomCamera(float turn)
    : m_turn(turn), m_emptyColour(colourSize, QImage::Format_RGB32), m_emptyDepth(depthSize, QImage::Format_Grayscale16)
{
    forEachSurface(colourSize, Projection().colour, turn,
                   [this](QPoint pixel, Surface surface) { m_emptyColour.setPixel(pixel, surface.colour); });
    forEachSurface(depthSize, Projection().depth, turn, [this](QPoint pixel, Surface surface) {
        depthAt(m_emptyDepth, pixel) = static_cast<quint16>(1000 * surface.depth);
    });
    QPainter painter(&m_emptyColour);
    QFont font = painter.font();
    font.setPixelSize(13);
    painter.setFont(font);
    painter.setPen(QColor(0x55524a));
    painter.drawText(m_emptyColour.rect().adjusted(0, 8, -12, 0), Qt::AlignRight, Tr::tr("Synthetic footage"));
}

BodyFrame RoomCamera::bodiesAt(double seconds) const
{
    BodyFrame bodies;
    std::ranges::transform(stancesAt(seconds), bodies.begin(), [this](const Stance& stance) {
        TrackedBody body;
        std::ranges::transform(jointsOf(stance), body.begin(), [this](QVector3D joint) {
            const QVector3D seen = about({0, 1, 0}, m_turn).rotatedVector(joint);
            return SpacePoint{seen.x(), seen.y() - cameraHeight, seen.z() + cameraDistance};
        });
        return body;
    });
    return bodies;
}

QImage RoomCamera::colourOf(const BodyFrame& bodies) const
{
    QImage image = m_emptyColour;
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (const Ball& ball : ballsOf(bodies)) {
        const auto [centre, radius] = discOf(ball, Projection().colour, colourSize);
        painter.setBrush(ball.colour.darker(qRound(100 + 60 * (ball.centre.z - ball.bodyDepth))));
        painter.drawEllipse(centre, radius, radius);
    }
    return image;
}

QImage RoomCamera::depthOf(const BodyFrame& bodies) const
{
    QImage image = m_emptyDepth;
    const std::vector<Ball> balls = ballsOf(bodies);
    for (const bool isShadow : {true, false}) {
        for (const Ball& ball : balls) {
            const auto [middle, radius] = discOf(ball, Projection().depth, depthSize);
            const QPointF centre = middle + QPointF(isShadow ? 2 : 0, 0);
            const QRect area =
                QRectF(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)).toAlignedRect() & image.rect();
            for (int place = 0; place < area.width() * area.height(); ++place) {
                const QPoint pixel = area.topLeft() + QPoint(place % area.width(), place / area.width());
                const double off = QLineF(centre, pixel + QPointF(0.5, 0.5)).length() / radius;
                if (quint16& depth = depthAt(image, pixel); off < 1) {
                    const auto own =
                        static_cast<quint16>(1000 * (ball.centre.z - ball.radius * std::sqrt(1 - off * off)));
                    depth = isShadow ? 0 : std::min<quint16>(depth == 0 ? own : depth, own);
                }
            }
        }
    }
    return image;
}

} // namespace kinemark::demo
