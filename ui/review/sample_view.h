#pragma once

#include "project/review_reading.h"
#include "review/risk.h"
#include "video/crops.h"

namespace kinemark {

/// Around each cell of a crop grid, with its caption.
inline constexpr QSize cellMargin{6, 24};

/// What a checker is shown of one sample.
struct SampleView {
    ReviewItem item;
    std::optional<LastLook> lastLook;
    std::vector<Suspicion> suspicions;
    /// In order. After an edit only those that changed, and those that the checker pointed at.
    std::vector<FrameRange> frames;
    bool isPart = false; ///< `frames` are not the whole sample.

    const Comparison* comparison() const { return lastLook && lastLook->comparison ? &*lastLook->comparison : nullptr; }
    FrameRange span() const { return {frames.front().first, frames.back().end}; }
    /// What others have found wrong with it, and nobody has passed since.
    QList<Remark> openRemarks() const;
    /// Its person, now or else as they were.
    const Track* subject(const Annotations& labels) const;
    /// All the ground that they cover on `frames`. Empty for the whole picture.
    QRectF area(const Annotations& labels) const;
    /// Spread over `frames`, with the suspect ones among them. As many as fill a grid of the size `room`.
    QList<Crop> crops(const Annotations& labels, const Geometry& geometry, QSize room) const;
    /// What has become of it since somebody last looked. Empty the first time.
    QString changeText() const;
};

enum class Extent { Changes, Whole };
/// `clipFrames` bound what can be shown.
SampleView viewOf(ReviewItem item, std::optional<LastLook> lastLook, const Suspects& suspects, Extent extent,
                  FrameRange clipFrames);

} // namespace kinemark
