#include "demo/stage.h"

#include "model/text.h"

#include <QPainter>
#include <QRandomGenerator>

#include <cmath>

namespace kinemark::demo {
namespace {

constexpr QRectF kiosk{400, 196, 128, 196};
constexpr double horizon = 262;

enum class Cloth { Shirt, Trousers, Skin, Hair };

/// A thick line with round ends.
struct Limb {
    QLineF line;
    double width = 0;
    Cloth cloth = Cloth::Skin;
    bool isFar = false;
};

/// In the order of drawing.
std::vector<Limb> limbsOf(const Body& body)
{
    const auto& joints = body.joints;
    const double unit = body.height;
    std::vector<Limb> limbs;
    const auto addSide = [&](bool isFar) {
        const bool isLeft = isFar == body.facesRight;
        const std::size_t hip = isLeft ? LeftHip : RightHip;
        limbs.push_back({{joints[hip], joints[hip + 1]}, 0.088 * unit, Cloth::Trousers, isFar});
        limbs.push_back({{joints[hip + 1], joints[hip + 2]}, 0.066 * unit, Cloth::Trousers, isFar});
        if (!isFar) {
            const QPointF pelvis = (joints[LeftHip] + joints[RightHip]) / 2;
            limbs.push_back({{joints[Chest], body.head}, 0.05 * unit});
            limbs.push_back({{QLineF(pelvis, joints[Chest]).pointAt(0.18), QLineF(pelvis, joints[Chest]).pointAt(0.86)},
                             0.15 * unit,
                             Cloth::Shirt});
            const QPointF back = body.head + (body.head - joints[Nose]) * 0.2;
            limbs.push_back({{back, back + QPointF(0, -0.012 * unit)}, 0.118 * unit, Cloth::Hair});
            limbs.push_back(
                {{QLineF(body.head, joints[Nose]).pointAt(0.1), QLineF(body.head, joints[Nose]).pointAt(0.15)},
                 0.104 * unit});
        }
        const std::size_t shoulder = isLeft ? LeftShoulder : RightShoulder;
        limbs.push_back({{joints[shoulder + 1], joints[shoulder + 2]}, 0.044 * unit, Cloth::Skin, isFar});
        limbs.push_back({{joints[shoulder], joints[shoulder + 1]}, 0.058 * unit, Cloth::Shirt, isFar});
    };
    addSide(true);
    addSide(false);
    return limbs;
}

double distanceTo(const QLineF& line, QPointF point)
{
    const QPointF along = line.p2() - line.p1();
    const double share = QPointF::dotProduct(point - line.p1(), along) / QPointF::dotProduct(along, along);
    return QLineF(line.pointAt(std::clamp(share, 0.0, 1.0)), point).length();
}

void drawActor(QPainter& painter, const Actor& actor, const Body& body)
{
    const QRectF bounds = Stage::boundsOf(body);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(20, 22, 30, 50));
    painter.drawEllipse({bounds.center().x(), actor.start.y()}, bounds.width() * 0.55, body.height * 0.03);
    for (const Limb& limb : limbsOf(body)) {
        const QColor colour = std::array{actor.shirt, actor.trousers, actor.skin, QColor(0x2b2320)}.at(
            static_cast<std::size_t>(limb.cloth));
        painter.setPen(QPen(limb.isFar ? colour.darker(128) : colour, limb.width, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(limb.line);
    }
}

void drawKiosk(QPainter& painter)
{
    painter.fillRect(kiosk, QColor(0x35544b));
    painter.fillRect(QRectF(kiosk.topLeft(), QSizeF(kiosk.width(), 24)), QColor(0x263d36));
    painter.fillRect(kiosk.adjusted(12, 38, -68, -74), QColor(0xe6dcc3));
    painter.fillRect(kiosk.adjusted(68, 38, -12, -74), QColor(0xb9cfd6));
    painter.fillRect(kiosk.adjusted(20, 50, -76, -118), QColor(0xc9744f));
    painter.fillRect(kiosk.adjusted(76, 82, -20, -84), QColor(0x56799b));
    painter.fillRect(kiosk.adjusted(0, kiosk.height() - 12, 0, 0), QColor(0x263d36));
}

void drawStreet(QPainter& painter)
{
    QRandomGenerator dice(7);
    QLinearGradient sky(0, 0, 0, horizon);
    sky.setColorAt(0, QColor(0x9dbfdd));
    sky.setColorAt(1, QColor(0xdfe8ee));
    painter.fillRect(QRect({}, pictureSize), sky);
    for (int left = -30; left < pictureSize.width();) {
        const QRectF house(left, 40 + dice.bounded(80), 126 + 28 * dice.bounded(3), horizon);
        painter.fillRect(house, QColor::fromHsl(18 + dice.bounded(26), 34 + dice.bounded(34), 158 + dice.bounded(40)));
        for (int top = static_cast<int>(house.top()) + 18; top < horizon - 40; top += 42) {
            for (int side = left + 15; side < house.right() - 20; side += 28) {
                painter.fillRect(side, top, 14, 24, QColor::fromHsl(210, 44, 98 + dice.bounded(44)));
            }
        }
        left += static_cast<int>(house.width());
    }
    painter.fillRect(QRectF(0, horizon, pictureSize.width(), pictureSize.height()), QColor(0xa9a59d));
    painter.fillRect(QRectF(0, horizon - 4, pictureSize.width(), 9), QColor(0x86837d));
    painter.setPen(QPen(QColor(0x99958e), 1.2));
    for (int row = 1; row < 10; ++row) {
        const double y = horizon + 3.4 * row * row + 6 * row;
        painter.drawLine(QLineF(0, y, pictureSize.width(), y));
    }
    for (int column = -12; column <= 12; ++column) {
        const double middle = pictureSize.width() / 2.0;
        painter.drawLine(QLineF(middle + column * 52, horizon + 5, middle + column * 160, pictureSize.height()));
    }
}

} // namespace

Stage::Stage() : m_background(pictureSize, QImage::Format_RGB32)
{
    QPainter painter(&m_background);
    painter.setRenderHint(QPainter::Antialiasing);
    drawStreet(painter);
    // In the picture itself, so that no screenshot or exported frame passes for real footage.
    const QRectF badge(pictureSize.width() - 172, 12, 160, 24);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(20, 22, 30, 150));
    painter.drawRoundedRect(badge, 4, 4);
    QFont font = painter.font();
    font.setPixelSize(13);
    painter.setFont(font);
    painter.setPen(Qt::white);
    painter.drawText(badge, Qt::AlignCenter, Tr::tr("Synthetic footage"));
}

QImage Stage::draw(Frame frame) const
{
    QImage image = m_background;
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const bool isInFront : {false, true}) {
        for (const Actor& actor : cast()) {
            if ((actor.start.y() > kiosk.bottom()) == isInFront) {
                drawActor(painter, actor, bodyAt(actor, frame));
            }
        }
        if (!isInFront) {
            drawKiosk(painter);
        }
    }
    return image;
}

QRectF Stage::boundsOf(const Body& body)
{
    QRectF bounds;
    for (const Limb& limb : limbsOf(body)) {
        const double radius = limb.width / 2;
        bounds |= QRectF(limb.line.p1(), limb.line.p2()).normalized().adjusted(-radius, -radius, radius, radius);
    }
    return bounds;
}

bool Stage::isCovered(QPointF point, std::size_t actor, const std::vector<Body>& bodies)
{
    const auto covers = [point](const Body& body) {
        return std::ranges::any_of(
            limbsOf(body), [point](const Limb& limb) { return distanceTo(limb.line, point) <= limb.width / 2; });
    };
    return (cast()[actor].start.y() <= kiosk.bottom() && kiosk.contains(point)) ||
           std::any_of(bodies.begin() + static_cast<std::ptrdiff_t>(actor) + 1, bodies.end(), covers);
}

} // namespace kinemark::demo
