#pragma once

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace kinemark {

/// Runs `work` on another thread and gives `take` its result on this one, unless `owner` has gone by then.
template <class Work, class Take> void inBackground(QObject* owner, Work work, Take take)
{
    auto* watcher = new QFutureWatcher<std::invoke_result_t<Work>>(owner);
    QObject::connect(watcher, &QFutureWatcherBase::finished, owner, [watcher, take = std::move(take)] {
        watcher->deleteLater();
        take(watcher->future().takeResult());
    });
    watcher->setFuture(QtConcurrent::run(std::move(work)));
}

} // namespace kinemark
