#pragma once

#include "tests/bench/common/timings.h"
#include "ui/shell/main_window.h"
#include "ui/viewer/viewer.h"

#include <QApplication>

namespace kinemark::bench {

struct Painting {
    double time = 0; ///< When the window had been handed to the window system.
    Frame frame;
    Exactness exactness = Exactness::Exact;
};

/// The real window with a 1600x900 viewer, and a record of what it painted and of how long it was ever deaf.
class WatchedWindow : public QApplication {
public:
    WatchedWindow(int& count, char** arguments);

    bool notify(QObject* receiver, QEvent* event) override;

    MainWindow& window() { return *m_window; }
    Player& player() { return m_window->workspace().player(); }
    Viewer& viewer() { return *m_viewer; }
    void fitViewer();

    /// Runs the event loop as an idle program does.
    void runUntil(const std::function<bool()>& isDone);
    void runFor(double milliseconds);
    /// From the key until `isShown`, and the painting after it.
    double timedKey(const QString& keys, const std::function<bool()>& isShown = {});
    std::vector<Painting> takePaintings() { return std::exchange(m_paintings, {}); }
    /// Starts a scene: goes to `frame`, lets the decoder come to rest, and forgets what was painted.
    void restAt(Frame frame);
    /// The longest time between two beats of a 1 ms timer, since the last call.
    double takeLongestStall();
    /// For scenes that do not wait in the event loop: the time since the last beat counts, or does not.
    void beat();
    void skipStall() { m_lastBeat = now(); }

private:
    std::unique_ptr<MainWindow> m_window;
    Viewer* m_viewer = nullptr;
    bool m_viewerPainted = false;
    std::vector<Painting> m_paintings;
    QTimer m_heartbeat;
    double m_lastBeat = now();
    double m_longestStall = 0;
};

} // namespace kinemark::bench
