#include "demo/room_recording.h"
#include "demo/room_scene.h"
#include "project/cross_check.h"
#include "project/importing.h"
#include "project/output_file.h"
#include "project/recordings.h"
#include "video/video_writer.h"
#include <QDir>
#include <future>

namespace kinemark::demo {
namespace {

struct Take {
    QString name;
    float turn = 0;
    int firstFrame = 0; ///< Of the scene.
    int frameCount = 0;

    double secondsAt(Frame frame) const { return (firstFrame + frame.index) / nominalRate; }
    Frame frameAt(double seconds) const { return {qRound(seconds * nominalRate) - firstFrame}; }
};

const std::array<Take, 2>& takes()
{
    static const std::array<Take, 2> both{{{"room-L", -38, 0, 225}, {"room-M", 0, roomOffset, 210}}};
    return both;
}

void appendLine(QByteArray& text, const BodyFrame& bodies)
{
    for (const auto& body : bodies) {
        for (const SpacePoint joint : body.value_or(TrackedBody())) {
            for (const float value : {joint.x, joint.y, joint.z}) {
                text += QByteArray::number(value, 'f', 4) + ' ';
            }
        }
    }
    text.back() = '\n';
}

Result<> writeStreams(const QDir& folder, const Take& take, const RoomCamera& camera)
{
    const QDir depths(folder.filePath("depth/" + take.name));
    RETURN_IF_FAILED(makeOutputFolder(depths.path()));
    QByteArray skeletons;
    for (Frame frame; frame.index < take.frameCount; ++frame) {
        const BodyFrame bodies = camera.bodiesAt(take.secondsAt(frame));
        appendLine(skeletons, bodies);
        constexpr int lightCompression = 80;
        if (const QString path = depths.filePath(toText(frame) + ".png");
            !camera.depthOf(bodies).save(path, "PNG", lightCompression)) {
            return fail(Tr::tr("\"%1\" could not be written."), path);
        }
    }
    return writeOutput(folder.filePath("skeleton/" + take.name + ".txt"), skeletons);
}

} // namespace

Result<> writeRoom(const QString& path, const Progress& progress)
{
    const QDir folder(path);
    RETURN_IF_FAILED(makeOutputFolder(folder.filePath("skeleton")));
    for (const Take& take : takes()) {
        const RoomCamera camera(take.turn);
        auto streams = std::async(std::launch::async, [&] { return writeStreams(folder, take, camera); });
        RETURN_IF_FAILED(writeVideo(
            folder.filePath(take.name + ".mp4"), {RoomCamera::colourSize, nominalRate, take.frameCount},
            [&](Frame frame) { return camera.colourOf(camera.bodiesAt(take.secondsAt(frame))); }, {progress.stop}));
        RETURN_IF_FAILED(streams.get());
    }
    return {};
}

Result<> addRoom(Project& project, const QString& folder)
{
    RETURN_IF_FAILED(importFiles(project, {.files = {folder}}));
    const Schema schema = project.catalog().schema;
    Clip clip;
    for (const Take& take : takes()) {
        Annotations labels;
        for (const Deed& deed : roomDeeds()) {
            const int slip = &take == &takes().front() && &deed == &roomDeeds().back() ? 16 : 0;
            labels.actions.append({ActionId::random(),
                                   std::ranges::find(schema.classes, deed.action, &ActionClass::name)->id,
                                   {take.frameAt(deed.start), take.frameAt(deed.end) + slip}});
        }
        sortRows(labels.actions);
        ASSIGN_OR_RETURN(clip, project.catalog().clipNamed(take.name));
        RETURN_IF_FAILED(project.submit(clip.labels, difference({}, labels, Tr::tr("Generate the demo's labels"))));
    }
    ASSIGN_OR_RETURN(Recording views, recordingOf(project, clip));
    RETURN_IF_FAILED(alignOnMoment(views, {0, Frame{roomOffset}}, {1, Frame{0}}, Fit::Shift));
    RETURN_IF_FAILED(saveAlignments(project, views));
    for (const TimedView& view : views) {
        RETURN_IF_FAILED(submitForReview(project, view.clip.id));
    }
    return {};
}

} // namespace kinemark::demo
