#include "formats/presets.h"
#include "tests/bench/common/crowd.h"
#include "tests/bench/editor/scenes.h"

#include <QProcess>
#include <QTemporaryDir>

namespace kinemark::bench {
namespace {

/// With the crowd on the first clip; or, with several clips, all empty and on links to the one video.
Result<> makeProject(const QString& path, const QString& videoPath, int clipCount)
{
    ASSIGN_OR_RETURN(const auto video, Video::open(videoPath));
    RETURN_IF_FAILED(video->verifyWithPreviews());
    ASSIGN_OR_RETURN(const auto project, Project::draft(defaultPreset, "bench"));
    QList<Clip> clips;
    for (int number = 1; number <= clipCount; ++number) {
        clips.append(clipFor(*video, {}));
        clips.last().name = filled("clip-%1", number);
        clips.last().videoPath = QFileInfo(path).dir().filePath(clips.last().name + ".mp4");
        QFile::link(video->facts().path, clips.last().videoPath);
    }
    RETURN_IF_FAILED(project->saveAs(path));
    RETURN_IF_FAILED(project->putClips(clips));
    const Annotations labels =
        clipCount > 1 ? Annotations() : crowd(project->catalog().schema, clips.first().size, video->frames());
    return project->submit(clips.first().labels, difference({}, labels, "Crowd"));
}

int run(int count, char** arguments)
{
    const QStringList given(arguments + 1, arguments + count);
    if (given.value(0) == "--make") {
        const Result<> made = makeProject(given.value(1), given.value(2), given.value(3).toInt());
        if (!made) {
            qFatal("%s", qUtf8Printable(made.error().message));
        }
        return 0;
    }
    if (given.isEmpty()) {
        std::puts("Usage: kinemark-bench-editor VIDEO [CLIPS]\nLabels 150 people on every frame of VIDEO, and times "
                  "the editor; or times a list of CLIPS clips.");
        return 2;
    }
    const QTemporaryDir folder;
    qputenv("XDG_CONFIG_HOME", folder.path().toUtf8());
    WatchedWindow application(count, arguments);
    // In another process, so that making it does not count as memory.
    const QString project = folder.filePath("bench.kinemark");
    if (QProcess::execute(QApplication::applicationFilePath(), {"--make", project, given[0], given.value(1, "1")}) !=
        0) {
        return 1;
    }
    open(application, project, "Open to the first painting, and peak memory by then");
    if (given.size() > 1) {
        browseClips(application);
        return 0;
    }
    stepAndDrag(application);
    moveTimeline(application);
    editFrames(application);
    editTracks(application);
    report("Peak memory, with the video's cache full", peakMemory());
    slideConfidence(application);
    return 0;
}

} // namespace

} // namespace kinemark::bench

int main(int count, char** arguments)
{
    return kinemark::bench::run(count, arguments);
}
