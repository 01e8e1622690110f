#pragma once

#include "model/catalog.h"

#include <QCache>
#include <QFutureWatcher>
#include <QImage>

namespace kinemark {

/// Makes the clips' small pictures one at a time in the background, the one that was asked for last first.
class Thumbnails : public QObject {
    Q_OBJECT

public:
    Thumbnails();

    /// Null until it is made, and if there is no video.
    QImage of(const Clip& clip);

signals:
    void arrived();

private:
    void makeNext();

    QCache<QString, QImage> m_made{400}; ///< By the video's path.
    QList<Clip> m_wanted;
    QString m_making;
    QFutureWatcher<QImage> m_watcher;
};

} // namespace kinemark
