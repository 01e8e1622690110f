#pragma once

#include "formats/format.h"
#include "model/catalog.h"
#include "video/video.h"

namespace kinemark {

/// A clip as label files need it: its length, times and images. It opens the video only when its facts are not enough.
class Footage {
public:
    using Opener = std::function<Result<std::shared_ptr<Video>>(const Clip&)>;

    Footage(Clip given, Opener open, Progress progress = {})
        : clip(std::move(given)), m_open(std::move(open)), m_progress(std::move(progress))
    {
    }

    Clip clip; ///< Gains what files say about a clip without a video, and its exact length if that had to be counted.

    /// `known` are the images that earlier files have named.
    ReadContext context(const QList<Image>& known) const;
    /// A file for this one clip.
    Result<DataSet> read(const Format& format, const Source& source, const QList<Image>& known,
                         const Skeleton& skeleton, std::optional<int> firstFrame);
    /// The labels of `given` in the clip's pixels and frames.
    Result<Annotations> fitted(FileClip given, QStringList& notes);
    /// Whether `frames` end beyond the video. It counts them before it says so.
    Result<bool> isOverrunBy(FrameRange frames);
    /// A video with an unsteady rate is verified for it.
    Result<Clock> clock();
    /// `needsClock` if times are to be written.
    Result<FileClip> toWrite(Annotations labels, bool needsClock);

private:
    Result<std::shared_ptr<Video>> video();
    Result<> count();
    QStringList imageNames() const;

    Opener m_open;
    Progress m_progress;
};

} // namespace kinemark
