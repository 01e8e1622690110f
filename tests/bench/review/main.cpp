#include "formats/presets.h"
#include "tests/bench/common/crowd.h"
#include "tests/bench/common/watched_window.h"
#include "ui/review/crop_grid.h"
#include "ui/shell/work_area.h"

#include <QTemporaryDir>
#include <QTest>

namespace kinemark::bench {
namespace {

constexpr int clipCount = 32;
constexpr int boxCount = 1'300'000;

/// All is submitted, and in all but the first clips scored, with one sample in ten returned.
Result<> makeProject(const QString& path, const QString& videoPath)
{
    ASSIGN_OR_RETURN(const auto video, Video::open(videoPath));
    RETURN_IF_FAILED(video->verifyWithPreviews());
    ASSIGN_OR_RETURN(const auto project, Project::draft(defaultPreset, "bench"));
    RETURN_IF_FAILED(project->saveAs(path));
    RETURN_IF_FAILED(project->addUser("checker", "B", false));
    const int people = boxCount / clipCount / video->frames().length() + 1;
    RETURN_IF_FAILED(addCrowdedClips(*project, *video, clipCount, people));
    Result<Submission> submitted;
    report("Submit all clips", figure(timed([&] { submitted = submitForReview(*project, {}); })) + " ms");
    RETURN_IF_FAILED(submitted);
    report("Boxes with poses; samples",
           filled("%1; %2", people * clipCount * video->frames().length(), submitted->submitted));
    project->switchUser("checker");
    ASSIGN_OR_RETURN(const ProjectReview reviews, ProjectReview::read(*project));
    const Catalog catalog = project->catalog();
    return project->write([&](Store::Session& session) -> Result<> {
        for (const Clip& clip : catalog.clips.mid(clipCount / 4)) {
            std::vector<ReviewEvent> events;
            for (const ReviewItem& item : reviews.of(clip.id)->items) {
                ASSIGN_OR_RETURN(events.emplace_back(),
                                 scoring(item, catalog.users.last(), catalog, Score{events.size() % 10 == 0 ? 6 : 10}));
            }
            session.append(clip.id, events);
        }
        return {};
    });
}

void timeScores(WatchedWindow& application, const char* title, double lookingTime, const std::function<bool()>& isShown)
{
    Timings timings;
    for (int round = 0; round < 40; ++round) {
        application.runFor(lookingTime);
        timings.add(application.timedKey("A", isShown));
    }
    report(title,
           filled("median %1 ms, 95th percentile %2 ms", figure(timings.median()), figure(timings.percentile(95))));
}

void timeWindow(WatchedWindow& application, const QString& project)
{
    application.runFor(500);
    report("Open, with the review of all clips",
           figure(timed([&] { application.window().projectFiles().open(project); })) + " ms");
    application.window().workspace().switchUser("checker");
    application.fitViewer();
    application.runFor(2000);
    report("The queue opens", figure(application.timedKey("Ctrl+2")) + " ms");
    report("The overview opens", figure(application.timedKey("Ctrl+4")) + " ms");
    application.timedKey("Ctrl+2");
    application.timedKey(".");
    const ReviewDesk& desk = application.window().findChild<WorkArea*>()->desk();
    timeScores(application, "Score, to the next sample's exact picture", 1000, [&] {
        const ShownFrame& shown = *application.player().shown();
        return shown.exactness == Exactness::Exact && desk.current()->span().contains(shown.frame);
    });
    application.timedKey("G");
    const CropGrid& grid = *application.window().findChild<CropGrid*>();
    const auto isFull = [&](bool needsExact) {
        return std::ranges::all_of(grid.crops(), [&](const Crop& crop) {
            return needsExact ? grid.imageOf(crop).isExact : !grid.imageOf(crop).image.isNull();
        });
    };
    timeScores(application, "Score, to the next exact crop grid", 1000, [&] { return isFull(true); });
    timeScores(application, "With no pause, to a full grid of previews", 1, [&] { return isFull(false); });
    report("Peak memory", peakMemory());
}

} // namespace
} // namespace kinemark::bench

int main(int count, char** arguments)
{
    using namespace kinemark::bench;
    if (count < 2) {
        std::puts("Usage: kinemark-bench-review VIDEO [PROJECT]\nTimes the cross-check on 1.3 million boxes in 32 "
                  "clips of VIDEO. PROJECT keeps them.");
        return 2;
    }
    const QTemporaryDir folder;
    qputenv("XDG_CONFIG_HOME", folder.path().toUtf8());
    const QStringList given(arguments + 1, arguments + count);
    WatchedWindow application(count, arguments);
    const QString project = given.value(1, folder.filePath("bench.kinemark"));
    if (const auto made = QFile::exists(project) ? kinemark::Result<>() : makeProject(project, given[0]); !made) {
        qFatal("%s", qUtf8Printable(made.error().message));
    }
    timeWindow(application, project);
    return 0;
}
