#include "ui/workspace/task.h"

#include "ui/style/widgets.h"

#include <QEventLoop>
#include <QFutureWatcher>
#include <QProgressDialog>
#include <QTimer>
#include <QtConcurrentRun>

namespace kinemark {

Result<> runTask(QWidget* window, const QString& title, const std::function<Result<>(const Progress&)>& work)
{
    constexpr int quietMilliseconds = 600;
    constexpr int steps = 1000;
    std::stop_source stop;
    std::atomic<double> share = 0;
    const Progress progress{stop.get_token(), [&share](double done) { share = done; }};

    QEventLoop loop;
    QFutureWatcher<Result<>> watcher;
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &loop, &QEventLoop::quit);
    watcher.setFuture(QtConcurrent::run([&] { return work(progress); }));
    QTimer timer;
    QObject::connect(&timer, &QTimer::timeout, &loop, &QEventLoop::quit);
    timer.start(quietMilliseconds);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (watcher.isFinished()) {
        return watcher.result();
    }

    QProgressDialog dialog(window);
    dialog.setLabel(makeLabel(title));
    dialog.setWindowModality(Qt::ApplicationModal);
    dialog.setAutoReset(false);
    dialog.setMinimumWidth(360);
    dialog.setRange(0, 0);
    // Cancel hides the dialog, and the window must stay deaf until the work has really ended.
    QObject::connect(&dialog, &QProgressDialog::canceled, &loop, [&] {
        stop.request_stop();
        loop.quit();
    });
    dialog.show();
    timer.start(100);
    while (!watcher.isFinished()) {
        if (share > 0 && !stop.stop_requested()) {
            dialog.setMaximum(steps);
            dialog.setValue(static_cast<int>(share * steps));
        }
        if (loop.exec(stop.stop_requested() ? QEventLoop::ExcludeUserInputEvents : QEventLoop::AllEvents) < 0) {
            break;
        }
    }
    return watcher.result();
}

} // namespace kinemark
