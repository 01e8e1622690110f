#include "formats/presets.h"
#include "tests/bench/common/crowd.h"
#include "tests/bench/whole/rounds.h"

#include <QTemporaryDir>

#include <malloc.h>

namespace kinemark::bench {
namespace {

Result<> makeCrowdedProject(const QString& path, const QString& videoPath, int clips, int people)
{
    ASSIGN_OR_RETURN(const auto video, Video::open(videoPath));
    RETURN_IF_FAILED(video->verifyWithPreviews());
    ASSIGN_OR_RETURN(const auto project, Project::draft(defaultPreset, "bench"));
    RETURN_IF_FAILED(project->saveAs(path));
    RETURN_IF_FAILED(addCrowdedClips(*project, *video, clips, people));
    report("Boxes with poses; the file",
           filled("%1; %2 MB", clips * people * video->frames().length(), QFileInfo(path).size() / 1'000'000));
    return {};
}

} // namespace
} // namespace kinemark::bench

int main(int count, char** arguments)
{
    using namespace kinemark::bench;
    if (count < 4) {
        std::puts("Usage: kinemark-bench-whole VIDEO CLIPS PEOPLE [MINUTES]\nTimes the commands and the workspaces on "
                  "a project "
                  "of that size. With MINUTES, it edits for that long instead.");
        return 2;
    }
    const QTemporaryDir folder;
    qputenv("XDG_CONFIG_HOME", folder.path().toUtf8());
    const QStringList given(arguments + 1, arguments + count);
    WatchedWindow application(count, arguments);
    const QString project = folder.filePath("study.kinemark");
    if (const auto made = makeCrowdedProject(project, given[0], given[1].toInt(), given[2].toInt()); !made) {
        qFatal("%s", qUtf8Printable(made.error().message));
    }
    // Making the project took more memory than anything that is measured.
    malloc_trim(0);
    if (QFile peak("/proc/self/clear_refs"); !peak.open(QIODevice::WriteOnly) || peak.write("5") < 0) {
        qFatal("The peak of memory cannot be reset.");
    }
    if (given.size() > 3) {
        editFor(application, project, given[3].toInt());
        return 0;
    }
    timeCommands(project);
    timeLaunch(project);
    timeWorkspaces(application, project);
    return 0;
}
