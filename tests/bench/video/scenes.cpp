#include "tests/bench/video/scenes.h"

#include "tests/bench/common/crowd.h"
#include "ui/timeline/timeline.h"

#include <QTest>

namespace kinemark::bench {
namespace {

struct Input {
    double time = 0;
    Frame frame;
};

/// From each input until the window had painted its frame.
Timings latenciesOf(std::span<const Input> inputs, std::span<const Painting> paintings)
{
    Timings latencies;
    for (const Input& input : inputs) {
        const auto painted = std::ranges::find_if(paintings, [&](const Painting& painting) {
            return painting.time >= input.time && painting.frame == input.frame;
        });
        latencies.add(painted == paintings.end() ? INFINITY : painted->time - input.time);
    }
    return latencies;
}

} // namespace

void openAndVerify(WatchedWindow& application, const QString& path)
{
    application.runFor(300);
    application.takeLongestStall();
    const double start = now();
    if (!application.window().projectFiles().open(path)) {
        qFatal("The video cannot be opened.");
    }
    std::vector<Painting> paintings;
    application.runUntil([&] { return !(paintings = application.takePaintings()).empty(); });
    report("Open to first picture", figure(paintings.front().time - start) + " ms");
    application.fitViewer();
    const Video& video = *application.player().video();
    const bool wasCached = video.previews().isComplete();
    application.runUntil([&] { return video.previews().isComplete(); });
    report("Verifying, with previews",
           wasCached ? "cached" : figure(video.frames().length() * 1000 / (now() - start)) + " frames a second");
}

Timings stepBack(WatchedWindow& application, Frame start, int steps)
{
    application.restAt(start);
    std::vector<Input> inputs;
    const double first = now();
    for (int step = 1; step <= steps; ++step) {
        inputs.push_back({now(), start - step});
        QTest::keyEvent(QTest::Click, application.window().windowHandle(), Qt::Key_D);
        application.runFor(first + step * 1000.0 / 30 - now());
    }
    const std::vector<Painting> paintings = application.takePaintings();
    const double released = now();
    application.runUntil([&] { return application.player().shown()->exactness == Exactness::Exact; });
    const auto exactSteps = std::ranges::count_if(inputs, [&](const Input& input) {
        return std::ranges::any_of(paintings, [&](const Painting& painting) {
            return painting.frame == input.frame && painting.exactness == Exactness::Exact;
        });
    });
    report("Step back",
           filled("%1 of %2 exact; exact %3 ms after letting go", exactSteps, steps, figure(now() - released)));
    return latenciesOf(inputs, paintings);
}

Timings scrub(WatchedWindow& application, std::span<const Frame> targets)
{
    auto* timeline = application.window().findChild<Timeline*>();
    QWindow* window = application.window().windowHandle();
    const auto placeOf = [&](Frame frame) {
        return timeline->viewport()->mapTo(&application.window(), QPoint(qRound(timeline->axis().centreOf(frame)), 10));
    };
    QTest::mousePress(window, Qt::LeftButton, {}, placeOf(targets.back()));
    application.runFor(20);
    std::vector<Input> inputs;
    for (const Frame target : targets) {
        const Frame before = application.player().playhead();
        const double start = now();
        QTest::mouseMove(window, placeOf(target));
        if (application.player().playhead() != before) {
            inputs.push_back({start, application.player().playhead()});
        }
        application.runFor(std::max(1.0, start + 1000.0 / 60 - now()));
    }
    QTest::mouseRelease(window, Qt::LeftButton, {}, placeOf(targets.back()));
    return latenciesOf(inputs, application.takePaintings());
}

void play(WatchedWindow& application, FrameRange frames, Direction direction, double speed)
{
    Player& player = application.player();
    application.restAt(direction == Direction::Forward ? frames.first : frames.last());
    player.setSpeed(speed);
    player.play(direction);
    application.runUntil([&] { return !frames.contains(player.playhead()) || !player.isPlaying(); });
    std::vector<Painting> paintings = application.takePaintings();
    player.pause();
    player.setSpeed(1);
    const auto isSameFrame = [](const Painting& first, const Painting& second) { return first.frame == second.frame; };
    paintings.erase(std::unique(paintings.begin(), paintings.end(), isSameFrame), paintings.end());
    Timings gaps;
    for (std::size_t index = 1; index < paintings.size(); ++index) {
        gaps.add(paintings[index].time - paintings[index - 1].time);
    }
    const double seconds = (paintings.back().time - paintings.front().time) / 1000;
    report(qPrintable(filled("Play %1 at %2x", QString(direction == Direction::Forward ? "forward" : "backward"),
                             qRound(speed))),
           filled("%1 frames a second; %2 of %3 shown, %4 exact; longest gap %5 ms",
                  figure(std::abs(paintings.back().frame - paintings.front().frame) / seconds), paintings.size(),
                  frames.length() - 1, std::ranges::count(paintings, Exactness::Exact, &Painting::exactness),

                  figure(gaps.percentile(100))));
}

void paintCrowd(WatchedWindow& application, Frame start)
{
    Workspace& workspace = application.window().workspace();
    const FrameRange frames{start, start + 8};
    // As a preview, so that the benchmark writes no project.
    workspace.preview(difference({}, crowd(workspace.schema(), workspace.clip()->size, frames), {}));
    application.skipStall();
    application.restAt(start);
    QImage canvas(application.viewer().size(), QImage::Format_RGB32);
    Converter converter;
    Timings whole;
    Timings viewer;
    Timings plain;
    for (int round = 1; round <= 200; ++round) {
        const auto stepTo = [&](int offset) { application.player().seek(start + offset % frames.length()); };
        whole.add(timed([&] {
            stepTo(2 * round);
            QApplication::processEvents();
        }));
        application.beat();
        stepTo(2 * round + 1);
        viewer.add(timed([&] { application.viewer().render(&canvas, {}, {}, {}); }));
        application.skipStall();
        QApplication::processEvents();
        plain.add(timed([&] {
            paintPlainly(canvas, converter.image(application.player().shown()->picture),
                         figuresAt(workspace.shownLabels(), workspace.schema(), workspace.frame()),
                         workspace.schema().skeletons.first());
        }));
        // The peer's painting is not the window's stall.
        application.skipStall();
    }
    report("150 people, a step through the whole window",
           filled("%1 ms (%2 frames a second), 95th percentile %3 ms", figure(whole.median()),
                  figure(1000 / whole.median()), figure(whole.percentile(95))));
    compare("150 people, the viewer against plain QPainter", viewer.median(), plain.median());
    workspace.endPreview();
}

} // namespace kinemark::bench
