#include "video/thumbnail.h"

#include "video/converter.h"
#include "video/video.h"

#include <QSaveFile>

namespace kinemark {

QImage thumbnailOf(const QString& path, Digest fingerprint, const DiskCache& cache)
{
    const QString kept = cache.fileFor(fingerprint, "png");
    if (QImage known(kept); !known.isNull()) {
        return known;
    }
    const auto video = Video::open(path, cache).value_or(nullptr);
    if (!video || video->facts().fingerprint != fingerprint) {
        return {};
    }
    const Geometry& geometry = video->facts().geometry;
    const QSizeF shown(geometry.size().width() * geometry.pixelAspect(), geometry.size().height());
    QImage image =
        Converter()
            .image(video->firstPicture(), shown.scaled(144, 80, Qt::KeepAspectRatio).toSize().expandedTo({2, 2}))
            .copy();
    if (QSaveFile file(kept); file.open(QIODevice::WriteOnly) && image.save(&file, "PNG")) {
        file.commit();
    }
    return image;
}

} // namespace kinemark
