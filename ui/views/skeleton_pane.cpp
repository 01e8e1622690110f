#include "ui/views/skeleton_pane.h"
#include "checks/checks.h"
#include "render/body_painter.h"
#include "ui/style/theme.h"
#include "ui/workspace/view_set.h"
#include <QMouseEvent>
#include <QQuaternion>

namespace kinemark {

SkeletonPane::SkeletonPane(Workspace& workspace, const ViewSet& views, PaneKey key) : Pane(workspace, views, key)
{
    setCursor(Qt::OpenHandCursor);
}

const LoadedBodies* SkeletonPane::bodies() const
{
    const Result<LoadedBodies>* loaded = views().bodiesOf(clip());
    return loaded != nullptr && *loaded ? &**loaded : nullptr;
}

std::optional<Frame> SkeletonPane::shownFrame() const
{
    const LoadedBodies* loaded = bodies();
    const bool isThere = loaded != nullptr && m_wanted >= Frame{0} && m_wanted.index < std::ssize(loaded->frames);
    return isThere ? std::optional(m_wanted) : std::nullopt;
}

void SkeletonPane::follow()
{
    if (std::exchange(m_wanted, wantedFrame()) != wantedFrame()) {
        update();
    }
}

void SkeletonPane::survey(const Bodies& frames)
{
    std::array<std::vector<float>, 3> places;
    for (const BodyFrame& frame : frames) {
        // Between two people, and not on either.
        QVector3D sum;
        float count = 0;
        for (const auto& body : frame) {
            if (body) {
                const SpacePoint base = (*body)[spineBaseJoint];
                sum += {base.x, std::ranges::min(*body, {}, &SpacePoint::y).y, base.z};
                ++count;
            }
        }
        for (int axis = 0; axis < 3 && count > 0; ++axis) {
            places.at(axis).push_back(sum[axis] / count);
        }
    }
    if (!places[0].empty()) {
        constexpr float hipHeight = 0.85F;
        m_floor = static_cast<float>(medianOf(places[1]));
        m_centre = {static_cast<float>(medianOf(places[0])), m_floor + hipHeight,
                    static_cast<float>(medianOf(places[2]))};
    }
}

std::optional<QPointF> SkeletonPane::placeOf(SpacePoint point) const
{
    const QQuaternion orbit =
        QQuaternion::fromAxisAndAngle(1, 0, 0, -m_tilt) * QQuaternion::fromAxisAndAngle(0, 1, 0, m_turn);
    const QVector3D seen =
        orbit.rotatedVector(QVector3D(point.x, point.y, point.z) - m_centre) + QVector3D(0, 0, m_distance);
    constexpr float nearest = 0.2F;
    const double focalLength = 1.6 * std::min(content().height(), content().width());
    return seen.z() < nearest
               ? std::nullopt
               : std::optional(QRectF(content()).center() + QPointF(seen.x(), -seen.y()) * (focalLength / seen.z()));
}

void SkeletonPane::paintSegment(QPainter& painter, SpacePoint from, SpacePoint to) const
{
    if (const auto first = placeOf(from), second = placeOf(to); first && second) {
        painter.drawLine(*first, *second);
    }
}

void SkeletonPane::paintFloor(QPainter& painter, const BodyFrame& frame) const
{
    constexpr int squares = 4;
    constexpr float side = 0.5F;
    const auto corner = [this](int across, int along) {
        return SpacePoint{m_centre.x() + static_cast<float>(across) * side, m_floor,
                          m_centre.z() + static_cast<float>(along) * side};
    };
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(darkTheme().hover, 0));
    for (int line = -squares; line <= squares; ++line) {
        for (int step = -squares; step < squares; ++step) {
            paintSegment(painter, corner(line, step), corner(line, step + 1));
            paintSegment(painter, corner(step, line), corner(step + 1, line));
        }
    }
    // A shadow says where somebody stands.
    painter.setPen(QPen(darkTheme().faint, 0));
    for (const auto& body : frame) {
        for (const BodyBone& bone : body ? bodyBones() : std::vector<BodyBone>()) {
            const SpacePoint from = body->at(bone.from);
            const SpacePoint to = body->at(bone.to);
            paintSegment(painter, {from.x, m_floor, from.z}, {to.x, m_floor, to.z});
        }
    }
    painter.setPen(QPen(darkTheme().muted, 0));
    constexpr std::array<SpacePoint, 4> rim{
        {{-0.1F, -0.07F, 0.15F}, {0.1F, -0.07F, 0.15F}, {0.1F, 0.07F, 0.15F}, {-0.1F, 0.07F, 0.15F}}};
    for (std::size_t edge = 0; edge < rim.size() && m_distance > m_centre.z() + 2; ++edge) {
        paintSegment(painter, {}, rim[edge]);
        paintSegment(painter, rim[edge], rim[(edge + 1) % rim.size()]);
    }
}

void SkeletonPane::paintContent(QPainter& painter)
{
    const Result<LoadedBodies>* loaded = views().bodiesOf(clip());
    if (loaded == nullptr || !*loaded) {
        paintMessage(painter, loaded == nullptr ? Tr::tr("Reading…") : loaded->error().message, loaded != nullptr);
        return;
    }
    const Bodies& frames = (*loaded)->frames;
    if (!shownFrame()) {
        paintMessage(painter, absenceIn({Frame{0}, Frame{static_cast<int>(frames.size())}}));
        return;
    }
    if (std::exchange(m_surveyed, &**loaded) != &**loaded) {
        survey(frames);
    }
    const BodyFrame& frame = frames[m_wanted.index];
    painter.fillRect(content(), darkTheme().stage);
    paintFloor(painter, frame);
    paintBodies(
        painter, frame, [this](SpacePoint point) { return placeOf(point); },
        std::clamp(content().height() / 130.0, 1.5, 4.0));
    if (frame == BodyFrame()) {
        painter.setPen(darkTheme().muted);
        painter.drawText(content().adjusted(0, 10, 0, 0), Qt::AlignHCenter, Tr::tr("Nobody is tracked on this frame"));
    }
}

void SkeletonPane::mouseMoveEvent(QMouseEvent* event)
{
    constexpr float degreesInPixel = 0.5F;
    const QPointF moved = event->position() - std::exchange(m_pointer, event->position());
    if (event->buttons() != Qt::NoButton) {
        m_turn -= static_cast<float>(moved.x()) * degreesInPixel;
        m_tilt = std::clamp(m_tilt + static_cast<float>(moved.y()) * degreesInPixel, -20.0F, 90.0F);
        update();
    }
}

void SkeletonPane::wheelEvent(QWheelEvent* event)
{
    m_distance =
        std::clamp(m_distance * std::pow(0.88F, static_cast<float>(event->angleDelta().y()) / 120), 1.0F, 20.0F);
    update();
}

} // namespace kinemark
