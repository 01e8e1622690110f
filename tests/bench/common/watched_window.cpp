#include "tests/bench/common/watched_window.h"

#include "model/allocator.h"
#include "ui/style/theme.h"
#include <QTest>

namespace kinemark::bench {

WatchedWindow::WatchedWindow(int& count, char** arguments) : QApplication(count, arguments)
{
    prepareAllocator();
    setOrganizationName("kinemark-bench");
    applyTheme();
    m_window = std::make_unique<MainWindow>("bench", DemoMaker());
    m_viewer = m_window->findChild<Viewer*>();
    m_window->resize(1913, 1233);
    m_window->show();
    m_window->activateWindow();
    m_heartbeat.setTimerType(Qt::PreciseTimer);
    connect(&m_heartbeat, &QTimer::timeout, this, &WatchedWindow::beat);
    m_heartbeat.start(1);
}

bool WatchedWindow::notify(QObject* receiver, QEvent* event)
{
    const QEvent::Type type = event->type();
    m_viewerPainted = m_viewerPainted || (type == QEvent::Paint && receiver == m_viewer);
    const bool handled = QApplication::notify(receiver, event);
    if (type == QEvent::UpdateRequest && receiver == m_window.get() && std::exchange(m_viewerPainted, false) &&
        player().shown()) {
        m_paintings.push_back({now(), player().shown()->frame, player().shown()->exactness});
    }
    return handled;
}

void WatchedWindow::beat()
{
    const double previous = std::exchange(m_lastBeat, now());
    m_longestStall = std::max(m_longestStall, m_lastBeat - previous);
}

void WatchedWindow::fitViewer()
{
    m_window->resize(m_window->size() + QSize(1600, 900) - m_viewer->size());
}

void WatchedWindow::runUntil(const std::function<bool()>& isDone)
{
    while (!isDone()) {
        processEvents(QEventLoop::WaitForMoreEvents);
    }
}

void WatchedWindow::runFor(double milliseconds)
{
    runUntil([end = now() + milliseconds] { return now() >= end; });
}

double WatchedWindow::timedKey(const QString& keys, const std::function<bool()>& isShown)
{
    const QKeyCombination combination = QKeySequence(keys)[0];
    return timed([&] {
        QTest::keyClick(m_window->windowHandle(), combination.key(), combination.keyboardModifiers());
        runUntil([&] { return !isShown || isShown(); });
        processEvents();
    });
}

void WatchedWindow::restAt(Frame frame)
{
    player().seek(frame);
    runUntil([&] { return player().shown()->frame == frame && player().shown()->exactness == Exactness::Exact; });
    // As long as a user looks at a frame before moving on.
    runFor(2000);
    m_paintings.clear();
}

double WatchedWindow::takeLongestStall()
{
    m_lastBeat = now();
    return std::exchange(m_longestStall, 0);
}

} // namespace kinemark::bench
