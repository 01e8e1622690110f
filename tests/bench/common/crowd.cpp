#include "tests/bench/common/crowd.h"

#include "render/colours.h"

#include <QPainter>
#include <QRandomGenerator>

namespace kinemark::bench {

Annotations crowd(const Schema& schema, QSize picture, FrameRange frames, int people)
{
    QRandomGenerator dice(1);
    Annotations labels;
    for (int number = 1; number <= people; ++number) {
        Track track{.id = TrackId::random(), .header = {{number}, schema.labels.first().id}};
        const double height = picture.height() * (0.08 + dice.bounded(0.14));
        QPointF corner(dice.bounded(picture.width() - height / 2), dice.bounded(picture.height() - height));
        for (Frame frame = frames.first; frame < frames.end; ++frame) {
            corner += QPointF(dice.bounded(2.0) - 1, dice.bounded(2.0) - 1);
            const Box box{corner.x(), corner.y(), height * 0.4, height};
            Pose pose;
            for (const Joint& joint : schema.skeletons.first().joints) {
                pose.joints.append({box.x + joint.restingPlace.x() * box.width,
                                    box.y + joint.restingPlace.y() * box.height, Visibility::Visible});
            }
            track.boxes.append({frame, box, Origin::Imported});
            track.poses.append({frame, pose, Origin::Imported});
        }
        for (FrameRange part{frames.first, frames.first + 100}; part.first < frames.end;
             part = {part.end, part.end + 100}) {
            labels.actions.append({ActionId::random(), schema.classes[dice.bounded(schema.classes.size())].id,
                                   part.intersected(frames), track.id});
        }
        putRow(labels.tracks, std::move(track));
    }
    sortRows(labels.actions);
    return labels;
}

Result<> addCrowdedClips(Project& project, const Video& video, int clipCount, int people)
{
    for (int number = 1; number <= clipCount; ++number) {
        Clip clip = clipFor(video, {});
        clip.name = filled("clip-%1", number);
        RETURN_IF_FAILED(project.putClips({clip}));
        project.unloadAllBut(clip);
        RETURN_IF_FAILED(project.submit(
            clip.labels, difference({}, crowd(project.catalog().schema, clip.size, video.frames(), people), "Crowd")));
    }
    return {};
}

void paintPlainly(QImage& canvas, const QImage& picture, std::span<const Figure> figures, const Skeleton& skeleton)
{
    QPainter painter(&canvas);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.drawImage(canvas.rect(), picture);
    const double scale = static_cast<double>(canvas.width()) / picture.width();
    for (const Figure& figure : figures) {
        const QRectF box = QTransform::fromScale(scale, scale).mapRect(figure.box->rect());
        const auto& joints = figure.pose->joints;
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(figure.colour, 2));
        painter.drawRect(box);
        painter.drawText(box.topLeft(), figure.caption);
        for (const Bone& bone : skeleton.bones) {
            painter.setPen(QPen(colourOf(skeleton.sideOf(bone)), 2, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(joints[bone.from].point() * scale, joints[bone.to].point() * scale);
        }
        painter.setPen(QPen(Qt::black, 1));
        for (JointIndex joint = 0; joint < joints.size(); ++joint) {
            painter.setBrush(colourOf(skeleton.joints[joint].side));
            painter.drawEllipse(joints[joint].point() * scale, 3, 3);
        }
    }
}

} // namespace kinemark::bench
