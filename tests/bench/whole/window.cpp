#include "tests/bench/whole/rounds.h"

#include <QDialog>
#include <QRandomGenerator>
#include <QTabBar>
#include <QThreadPool>

#include <malloc.h>

namespace kinemark::bench {

void timeWorkspaces(WatchedWindow& application, const QString& project)
{
    MainWindow& window = application.window();
    const auto timeStep = [&](const char* title, const std::function<void()>& step) {
        application.takeLongestStall();
        const double shown = timed([&] {
            step();
            QApplication::processEvents();
        });
        double rested = 0;
        // Work in the background can lead to more.
        for (double start = now(); now() - start < rested + 300;) {
            application.runFor(5);
            rested = QThreadPool::globalInstance()->activeThreadCount() > 0 ? now() - start : rested;
        }
        report(title, filled("shown in %1 ms, all done in %2 ms", figure(shown), figure(shown + rested)));
        for (QDialog* dialog : window.findChildren<QDialog*>()) {
            dialog->close();
        }
        window.activateWindow();
    };
    const auto timeAction = [&](const char* title, CommandId id) {
        timeStep(title, [&] { window.commands().action(id)->trigger(); });
    };
    timeStep("Open", [&] { window.projectFiles().open(project); });
    timeAction("Next clip", CommandId::NextClip);
    timeAction("Next person", CommandId::NextPerson);
    timeAction("Nudge", CommandId::NudgeLeft);
    timeAction("Undo", CommandId::Undo);
    timeAction("Copy", CommandId::Copy);
    timeAction("Paste as new", CommandId::PasteAsNew);
    timeStep("Track 100 frames", [&] {
        const Frame goal = window.workspace().frame() + 100;
        window.commands().action(CommandId::TrackForward)->trigger();
        application.runFor(100);
        application.runUntil([&] { return window.workspace().frame() >= goal || !window.workspace().hasPreview(); });
        emit window.workspace().interrupted();
    });
    timeAction("Submit", CommandId::Submit);
    timeAction("Back up", CommandId::BackUp);
    timeAction("History", CommandId::History);
    timeAction("Export dialog", CommandId::Export);
    timeAction("Schema", CommandId::EditSchema);
    timeAction("Team", CommandId::EditTeam);
    timeAction("Pack dialog", CommandId::Pack);
    timeStep("Switch user", [&] { window.workspace().switchUser("checker"); });
    timeAction("Review", CommandId::ReviewMode);
    timeAction("Next sample", CommandId::NextSample);
    for (int round = 0; round < 5; ++round) {
        timeAction("Score", CommandId::ScoreTen);
    }
    timeAction("Inspect", CommandId::InspectMode);
    timeAction("Charts", CommandId::Charts);
    timeAction("Overview", CommandId::OverviewMode);
    timeStep("The data set's statistics",
             [&] { findPanel(&window, Panel::Overview)->findChild<QTabBar*>()->setCurrentIndex(1); });
    report("Peak memory", peakMemory());
}

void editFor(WatchedWindow& application, const QString& project, int minutes)
{
    // Each leaves the labels about as large as they were, so that only the program can grow.
    const QList<QStringList> habits{{"Tab", "Shift+Left", "F", "Shift+Right", "F", "Alt+Up", "Alt+Down"},
                                    {"Tab", "1", "V", "2", "Ctrl+Z", "Ctrl+Z"},
                                    {"Tab", "Ctrl+C", "Ctrl+Shift+V", "W", "", "", "", "Esc", "Del"},
                                    {"Tab", "Shift+X", "Q", "V", "Q", "Ctrl+Z", "Ctrl+Shift+Z"},
                                    {"Space", "", "", "", "Space", "D", "D", "C"},
                                    {"Tab", "Alt+M", "Ctrl+Z", "J", "Z", "Z"},
                                    {"Ctrl+Return", "Ctrl+2", "Ctrl+4", "Ctrl+1"},
                                    {"PgDown", "Tab", "T", "PgUp"}};
    application.window().projectFiles().open(project);
    QRandomGenerator dice(3);
    int edits = 0;
    const QObject counter;
    QObject::connect(&application.window().workspace(), &Workspace::edited, &counter, [&] { ++edits; });
    const double start = now();
    for (int minute = 5; minute <= minutes; minute += 5) {
        while (now() < start + minute * 60'000.0) {
            application.player().seek(Frame{dice.bounded(application.player().frames().length())});
            for (const QString& keys : habits[dice.bounded(habits.size())]) {
                application.runFor(250);
                std::ignore = !keys.isEmpty() && application.timedKey(keys) > 0;
            }
            for (QDialog* dialog : application.window().findChildren<QDialog*>()) {
                dialog->close();
            }
            application.takePaintings();
        }
        const struct mallinfo2 heap = mallinfo2();
        report(qPrintable(filled("After %1 minutes and %2 edits", minute, edits)),
               filled("%1 MB resident, %2 MB allocated", megabytesOf("VmRSS"), (heap.uordblks + heap.hblkhd) >> 20));
    }
}

} // namespace kinemark::bench
