#include "tests/bench/views/playing.h"
#include "project/importing.h"
#include "project/recordings.h"
#include "tests/bench/common/timings.h"
#include "ui/views/pane_grid.h"
#include "ui/views/picture_pane.h"
#include <QRandomGenerator>

namespace kinemark::bench {
namespace {

Result<> makeProject(const QString& folder, const QString& path)
{
    ASSIGN_OR_RETURN(const auto project, Project::draft("pku-mmd", "bench"));
    RETURN_IF_FAILED(project->saveAs(path));
    Result<TransferSummary> summary;
    const double time = timed([&] { summary = importFiles(*project, {.files = {folder}}); });
    report("Add the folder", filled("%1 ms, %2 clips", figure(time), project->catalog().clips.size()));
    return summary.transform([](const auto&) {});
}

QList<PicturePane*> panesOf(WatchedWindow& application)
{
    QList<PicturePane*> panes = application.window().findChildren<PicturePane*>();
    panes.removeIf([](const PicturePane* pane) { return !pane->isVisible(); });
    return panes;
}

bool isExactEverywhere(WatchedWindow& application)
{
    const auto isExact = [](const ShownFrame& shown, Frame frame) {
        return shown.frame == frame && shown.exactness == Exactness::Exact;
    };
    return isExact(*application.player().shown(), application.player().playhead()) &&
           std::ranges::all_of(panesOf(application), [&](const PicturePane* pane) {
               return pane->feed() != nullptr && isExact(pane->feed()->shown(), pane->wantedFrame());
           });
}

void settleAt(WatchedWindow& application, Frame frame)
{
    application.player().seek(frame);
    application.runUntil([&] { return isExactEverywhere(application); });
    application.runFor(2000);
    application.takePaintings();
}

void timePlaying(WatchedWindow& application, const char* title)
{
    constexpr double seconds = 10;
    Player& player = application.player();
    std::map<PicturePane*, std::set<Frame>> seen;
    const Frame start = player.playhead();
    application.takePaintings();
    player.play(Direction::Forward);
    const double end = now() + 1000 * seconds;
    application.runUntil([&] {
        for (PicturePane* pane : panesOf(application)) {
            seen[pane].insert(pane->shownFrame().value_or(start));
        }
        return now() >= end;
    });
    std::set<Frame> painted;
    std::ranges::for_each(application.takePaintings(),
                          [&](const Painting& painting) { painted.insert(painting.frame); });
    std::size_t fewest = painted.size();
    std::ranges::for_each(seen, [&](const auto& entry) { fewest = std::min(fewest, entry.second.size()); });
    const int advanced = player.playhead() - start;
    const double pausing = timed([&] {
        player.pause();
        application.runUntil([&] { return isExactEverywhere(application); });
    });
    report(
        title,
        filled("%1 panes; of %2 frames due, %3 passed and the slowest pane showed %4; all exact %5 ms after the pause",
               seen.size(), qRound(seconds * player.video()->facts().framesPerSecond), advanced, fewest,
               figure(pausing)));
}

/// From the key to the exact pictures on screen, at a labeller's pace.
void timeSteps(WatchedWindow& application, const QString& title)
{
    for (const int direction : {1, -1}) {
        settleAt(application, Frame{400});
        Timings timings;
        for (int step = 0; step < 80; ++step) {
            timings.add(timed([&] {
                application.player().step(direction);
                application.runUntil([&] { return isExactEverywhere(application); });
                QApplication::processEvents();
            }));
            application.runFor(150);
        }
        report(qUtf8Printable(filled(direction > 0 ? "Step forward, %1" : "Step back, %1", title)),
               filled("median %1 ms, 95th percentile %2 ms", figure(timings.median()), figure(timings.percentile(95))));
    }
    QRandomGenerator dice(3);
    Timings previews;
    Timings exact;
    for (int jump = 0; jump < 10; ++jump) {
        const double start = now();
        application.player().seek(Frame{dice.bounded(200, 800)});
        application.runUntil([&] { return std::ranges::all_of(panesOf(application), &Pane::isReady); });
        QApplication::processEvents();
        previews.add(now() - start);
        application.runUntil([&] { return isExactEverywhere(application); });
        exact.add(now() - start);
        application.runFor(500);
    }
    report(qUtf8Printable("Jump, " + title), filled("median %1 ms to the frame, %2 ms to exact pictures",
                                                    figure(previews.median()), figure(exact.median())));
}

} // namespace

Result<> reportPlaying(WatchedWindow& application, const QString& folder, const QString& project)
{
    RETURN_IF_FAILED(makeProject(folder, project));
    Workspace& workspace = application.window().workspace();
    application.window().projectFiles().open(project);
    application.window().resize(1920, 1080);
    PaneGrid& grid = *application.window().findChild<PaneGrid*>();
    std::ranges::for_each(grid.possiblePanes(),
                          [&](const PaneKey& key) { grid.choose(key, key.stream != StreamKind::Infrared); });
    application.runUntil([&] {
        return std::ranges::all_of(panesOf(application),
                                   [](const PicturePane* pane) { return pane->feed() != nullptr; });
    });
    application.player().seek(Frame{60});
    timePlaying(application, "Play at once, while verifying");
    application.runUntil([&] {
        return std::ranges::all_of(panesOf(application), [](const PicturePane* pane) {
            return pane->feed()->video()->isVerified() &&
                   (!pane->feed()->server().hasPreviews() || pane->feed()->video()->previews().isComplete());
        });
    });
    settleAt(application, Frame{200});
    timePlaying(application, "Play");
    timeSteps(application, "all panes");
    Timings switches;
    for (int turn = 1; turn <= 6; ++turn) {
        application.runFor(500);
        switches.add(timed([&] {
            workspace.openClip(workspace.view().catalog.clips.at(turn % 3).id);
            application.runUntil([&] { return isExactEverywhere(application); });
            QApplication::processEvents();
        }));
    }
    report("Label another view", figure(switches.median()) + " ms");
    report("Peak memory", peakMemory());

    std::ranges::for_each(grid.possiblePanes(), [&](const PaneKey& key) { grid.choose(key, false); });
    timeSteps(application, "one view alone");
    return {};
}

Result<> reportListing(WatchedWindow& application, const QString& folder, const QString& project)
{
    RETURN_IF_FAILED(makeProject(folder, project));
    application.runFor(500);
    report("Open the project and list its clips", figure(timed([&] {
                                                      application.window().projectFiles().open(project);
                                                      QApplication::processEvents();
                                                  })) +
                                                      " ms");
    return {};
}

} // namespace kinemark::bench
