#pragma once

#include "model/annotations.h"
#include "video/video.h"

namespace kinemark::bench {

using Boxes = std::map<Frame, Box>;

/// A folder with video.mp4 and MOTChallenge's gt.txt, and perhaps J-HMDB's joints as keypoints.txt.
struct LabelledClip {
    QString name;
    std::shared_ptr<Video> video;
    /// Of each person the longest stretch within the picture, up to 80 steps, or 240 for a clip of one. Of more than
    /// eight people, those with odd numbers.
    std::map<PersonNumber, Boxes> people;
    Track posed; ///< Without poses if there are none.

    double overlap(const Box& found, const Box& truth) const;
};

/// J-HMDB's joints in HiEve's order, with the boxes of `boxed`.
Track posesIn(const QString& path, const Track& boxed);

std::vector<LabelledClip> clipsIn(const QString& folder);

} // namespace kinemark::bench
