#include "tests/bench/editor/scenes.h"
#include "tests/bench/common/crowd.h"
#include "ui/shell/work_area.h"
#include <QRandomGenerator>
#include <QSlider>

#include "ui/style/row_list.h"
#include "ui/timeline/timeline.h"

#include <QTest>
#include <QWheelEvent>

namespace kinemark::bench {
namespace {

/// `prepare(round)` is not timed; `act(round)` is. They come at the pace of a held key.
void measure(WatchedWindow& application, const char* title, int rounds, const std::function<void(int)>& act,
             const std::function<void(int)>& prepare = {})
{

    Timings timings;
    for (int round = 0; round < rounds; ++round) {
        if (prepare) {
            prepare(round);
        }
        application.runFor(rounds > 50 ? 25 : 300);
        timings.add(timed([&] {
            act(round);
            QApplication::processEvents();
        }));
    }
    report(title,
           filled("median %1 ms, 95th percentile %2 ms", figure(timings.median()), figure(timings.percentile(95))));
}

void press(WatchedWindow& application, const QString& keys)
{
    const QKeyCombination combination = QKeySequence(keys)[0];
    QTest::keyClick(application.window().windowHandle(), combination.key(), combination.keyboardModifiers());
}

/// Stops the benchmark if `keys` change no label, so that a refusal is never timed as an edit.
void edit(WatchedWindow& application, const QString& keys)
{
    const Annotations before = application.window().workspace().labels();
    press(application, keys);
    if (application.window().workspace().labels() == before) {
        qFatal("%s changed nothing.", qPrintable(keys));
    }
}

void turnWheel(QWidget& widget, QPointF position, int notches, Qt::KeyboardModifiers keys = {})
{
    QWheelEvent event(position, widget.mapToGlobal(position), {}, {0, 120 * notches}, {}, keys, Qt::NoScrollPhase,
                      false);
    QApplication::sendEvent(&widget, &event);
}

QPoint inWindow(WatchedWindow& application, QPointF position)
{
    return application.viewer().mapTo(&application.window(),
                                      application.viewer().transform().toView().map(position).toPoint());
}

const Track& select(WatchedWindow& application, int number)
{
    Workspace& workspace = application.window().workspace();
    workspace.select({.person = workspace.labels().find(PersonNumber{number})->id});
    return *workspace.selectedTrack();
}

QPoint cornerOf(WatchedWindow& application, int number)
{
    return inWindow(
        application,
        select(application, number).boxes.at(application.window().workspace().frame())->rect().bottomRight());
}

} // namespace

void open(WatchedWindow& application, const QString& project, const char* title)
{
    application.runFor(500);
    const double time = timed([&] {
        if (!application.window().projectFiles().open(project)) {
            qFatal("The project cannot be opened.");
        }
        application.runUntil([&] { return !application.takePaintings().empty(); });
    });
    report(title, filled("%1 ms, %2", figure(time), peakMemory()));
    application.runFor(3000);
    report("Peak memory 3 s later, with pictures decoded ahead", peakMemory());
    application.fitViewer();
    // There is no window manager to hand the focus back after a progress dialog.
    application.window().activateWindow();
    application.restAt(Frame{application.player().frames().length() / 2});
}

void stepAndDrag(WatchedWindow& application)
{
    QWindow* window = application.window().windowHandle();
    select(application, 7);
    measure(application, "Step", 200, [&](int) {
        const Frame goal = application.player().playhead() + 1;
        press(application, "F");
        application.runUntil([&] { return application.window().workspace().frame() == goal; });
    });
    application.restAt(application.player().playhead());
    const QPoint joint =
        inWindow(application, select(application, 7).poseAt(application.player().playhead())->at(4).point());
    for (const auto& [title, from] :
         {std::pair("Drag a joint", joint), std::pair("Drag a box's corner", cornerOf(application, 7))}) {
        QTest::mousePress(window, Qt::LeftButton, {}, from);
        measure(application, title, 200,
                [window, start = from](int round) { QTest::mouseMove(window, start + QPoint(5 + round % 40, 5)); });
        if (!application.window().workspace().hasPreview()) {
            qFatal("Nothing was dragged.");
        }
        QTest::mouseRelease(window, Qt::LeftButton, {}, from);
        press(application, "Ctrl+Z");
    }
    measure(application, "Zoom the picture", 200,
            [&](int round) { turnWheel(application.viewer(), {700, 400}, round % 20 < 10 ? 1 : -1); });
    press(application, "Ctrl+0");
}

void moveTimeline(WatchedWindow& application)
{
    QWidget& area = *application.window().findChild<Timeline*>()->viewport();
    measure(application, "Scroll the timeline's rows, whole clip in view", 200,
            [&](int round) { turnWheel(area, {600, 100}, round < 100 ? -1 : 1); });
    measure(application, "Zoom the timeline", 200,
            [&](int round) { turnWheel(area, {600, 100}, round % 40 < 20 ? 1 : -1, Qt::ControlModifier); });
    turnWheel(area, {600, 100}, 8, Qt::ControlModifier);
    measure(application, "Scroll the timeline sideways", 200,
            [&](int round) { turnWheel(area, {600, 100}, round % 60 < 30 ? -1 : 1, Qt::ShiftModifier); });
    turnWheel(area, {600, 100}, -40, Qt::ControlModifier);
}

void editFrames(WatchedWindow& application)
{
    QWindow* window = application.window().windowHandle();
    QPoint end;
    measure(
        application, "Save a dragged box", 100, [&](int) { QTest::mouseRelease(window, Qt::LeftButton, {}, end); },
        [&](int round) {
            const QPoint corner = cornerOf(application, 1 + round);
            end = corner + QPoint(6, 6);
            QTest::mousePress(window, Qt::LeftButton, {}, corner);
            QTest::mouseMove(window, end);
        });
    measure(
        application, "Save a pose", 100, [&](int) { edit(application, "Shift+X"); },
        [&](int round) { select(application, 1 + round); });
    measure(
        application, "Save an action", 100, [&](int) { edit(application, "Ctrl+T"); },
        [&](int round) {
            application.player().seek(Frame{application.player().playhead().index / 100 * 100 + 50});
            application.runUntil(
                [&] { return application.window().workspace().frame() == application.player().playhead(); });
            select(application, 1 + round);
        });
    measure(application, "Undo", 100, [&](int) { edit(application, "Ctrl+Z"); });
    press(application, "Ctrl+A");
    Workspace& workspace = application.window().workspace();
    workspace.setMarks({workspace.frames().end - 101, workspace.frames().last()});
    edit(application, "Del");
    application.restAt(workspace.frames().end - 102);
    press(application, "Esc");
    measure(application, "Step, and inherit all 150", 100, [&](int) { edit(application, "Ctrl+B"); });
}

void editTracks(WatchedWindow& application)
{
    Workspace& workspace = application.window().workspace();
    application.restAt(Frame{1});
    measure(
        application, "Swap two people from frame 1 on", 10, [&](int) { edit(application, "X"); },
        [&](int round) {
            const TrackId other = select(application, 20 + round).id;
            workspace.select({.person = select(application, 40 + round).id, .others = {other}});
        });
    measure(
        application, "Split at frame 1", 10, [&](int) { edit(application, "Alt+M"); },
        [&](int round) { select(application, 60 + round); });
    measure(application, "Undo that", 10, [&](int) { edit(application, "Ctrl+Z"); });
    measure(
        application, "Delete a person", 10, [&](int) { edit(application, "Del"); },
        [&](int round) { select(application, 80 + round); });
    measure(application, "Undo that", 10, [&](int) { edit(application, "Ctrl+Z"); });
    measure(
        application, "Swap left and right on a whole track", 10, [&](int) { edit(application, "Shift+X"); },
        [&](int round) {
            select(application, 100 + round);
            workspace.setMarks({workspace.frames().first, workspace.frames().last()});
        });
}

void browseClips(WatchedWindow& application)
{
    const auto lists = application.window().findChildren<RowList*>();
    RowList& clips = **std::ranges::find(lists, QString("Clips"), &RowList::accessibleName);
    measure(application, "Scroll the clip list", 200, [&](int) { turnWheel(*clips.viewport(), {50, 50}, -4); });
    press(application, "Ctrl+F");
    measure(application, "Type into its search", 100,
            [&](int round) { press(application, round % 2 == 0 ? toText(round / 2 % 10) : "Backspace"); });
    press(application, "Esc");
    measure(application, "Open the next clip", 10, [&](int) { press(application, "PgDown"); });
}

void slideConfidence(WatchedWindow& application)
{
    Workspace& workspace = application.window().workspace();
    const Clip before = *workspace.clip();
    const Schema schema = workspace.schema();
    Annotations predicted = crowd(schema, before.size, workspace.player().video()->frames());
    QRandomGenerator random(1);
    for (Track& track : predicted.tracks) {
        const Channel<Box> exact = track.boxes;
        for (Key<Box> key : exact.keys()) {
            key.confidence = random.generateDouble();
            key.shape = Box::around(key.shape.rect().translated(random.bounded(8), 0));
            track.boxes.put(key);
        }
    }
    Clip after = before;
    after.predictions.append({LayerId::random(), "model"});
    const auto addLayer = [&](Project& project, const Progress&) {
        return project.take({"Layer",
                             {{after.predictions.last().id, "Layer", {}, predicted}},
                             {after},
                             {{before.id, before}},
                             schema,
                             schema});
    };
    if (!workspace.write("Layer", Duration::Long, addLayer)) {
        qFatal("The layer was not added.");
    }
    const Inspection& inspection = application.window().findChild<WorkArea*>()->inspector().inspection();
    const auto untilScored = [&] {
        application.runUntil([&] { return inspection.isCurrent() && inspection.resultOf("model"); });
    };
    report("Open Inspect, until the layer is scored", figure(timed([&] {
                                                          workspace.setMode(Mode::Inspect);
                                                          untilScored();
                                                      })) +
                                                          " ms");
    const QList<QSlider*> sliders = application.window().findChildren<QSlider*>();
    QSlider& slider = **std::ranges::find(sliders, "Least confidence of model", &QSlider::accessibleName);
    measure(application, "Move the confidence slider", 200,
            [&](int round) { slider.setValue(slider.maximum() * (round % 50 + 1) / 100); });
    report("From letting go, until scored again", figure(timed(untilScored)) + " ms");
    slider.setValue(0);
    untilScored();
    QAction* acceptAll = application.window().commands().action(CommandId::AcceptAll);
    report("Accept all of the layer, which the labels have", figure(timed([&] { acceptAll->trigger(); })) + " ms");
}

} // namespace kinemark::bench
