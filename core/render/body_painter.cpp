#include "render/body_painter.h"
#include "render/colours.h"

namespace kinemark {
namespace {

using SeenJoints = std::array<std::optional<QPointF>, std::tuple_size_v<TrackedBody>>;

void paintBodyBones(QPainter& painter, const SeenJoints& joints, const QColor& own, double thickness)
{
    // A dark edge first, since a depth map has every colour.
    for (const bool isEdge : {true, false}) {
        for (const BodyBone& bone : bodyBones()) {
            if (joints.at(bone.from) && joints.at(bone.to)) {
                const QColor colour = bone.side == Side::Centre ? own : colourOf(bone.side);
                painter.setPen(QPen(isEdge ? QColor(0, 0, 0, 170) : colour, thickness * (isEdge ? 1.8 : 1),
                                    Qt::SolidLine, Qt::FlatCap));
                painter.drawLine(*joints.at(bone.from), *joints.at(bone.to));
            }
        }
    }
}

} // namespace

void paintBodies(QPainter& painter, const BodyFrame& bodies, const Projector& project, double thickness)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t place = 0; place < bodies.size(); ++place) {
        if (!bodies[place]) {
            continue;
        }
        SeenJoints joints;
        std::ranges::transform(*bodies[place], joints.begin(), project);
        const QColor own = colourOf(PersonNumber{static_cast<std::int64_t>(place) + 1});
        paintBodyBones(painter, joints, own, thickness);
        painter.setPen(Qt::NoPen);
        for (std::size_t joint = 0; joint < joints.size(); ++joint) {
            if (const double radius = thickness * (joint == headJoint ? 2.6 : 0.8); joints[joint]) {
                painter.setBrush(joint == headJoint ? own : QColor(Qt::white));
                painter.drawEllipse(*joints[joint], radius, radius);
            }
        }
    }
    painter.restore();
}

} // namespace kinemark
