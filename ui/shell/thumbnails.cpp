#include "ui/shell/thumbnails.h"

#include "ui/workspace/preferences.h"
#include "video/thumbnail.h"

#include <QtConcurrentRun>

namespace kinemark {

Thumbnails::Thumbnails()
{
    connect(&m_watcher, &QFutureWatcherBase::finished, this, [this] {
        m_made.insert(std::exchange(m_making, {}), new QImage(m_watcher.result()));
        emit arrived();
        makeNext();
    });
}

QImage Thumbnails::of(const Clip& clip)
{
    if (const QImage* made = m_made.object(clip.videoPath)) {
        return *made;
    }
    if (clip.hasVideo() && clip.videoPath != m_making) {
        // Rows that have scrolled out of view are forgotten.
        constexpr qsizetype mostWanted = 40;
        m_wanted.removeIf([&](const Clip& other) { return other.videoPath == clip.videoPath; });
        m_wanted = m_wanted.last(std::min(m_wanted.size(), mostWanted)) << clip;
        makeNext();
    }
    return {};
}

void Thumbnails::makeNext()
{
    if (m_making.isEmpty() && !m_wanted.isEmpty()) {
        const Clip clip = m_wanted.takeLast();
        m_making = clip.videoPath;
        m_watcher.setFuture(QtConcurrent::run(thumbnailOf, clip.videoPath, clip.fingerprint, preferences::diskCache()));
    }
}

} // namespace kinemark
