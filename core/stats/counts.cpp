#include "stats/counts.h"

#include "model/text.h"

namespace kinemark {

void Counts::addClip(const Annotations& clip)
{
    const auto addBoxes = [this](const Key<Box>& key, FrameRange frames) {
        boxes += frames.length();
        invisibleBoxes += key.shape.visible ? 0 : frames.length();
    };
    ++clips;
    tracks += clip.tracks.size();
    for (const Track& track : clip.tracks) {
        track.boxes.forEachStretch(FrameRange::everything(), addBoxes);
        track.forEachPose(FrameRange::everything(), [this](Frame, const Pose&) { ++poses; });
    }
    detections += clip.detections.size();
    for (const Detection& detection : clip.detections) {
        if (detection.hasBox) {
            addBoxes(detection.key, FrameRange::only(detection.key.frame));
        }
        poses += std::ranges::any_of(detection.pose.joints, &Keypoint::isPlaced) ? 1 : 0;
    }
    for (const Action& action : clip.actions) {
        ++(action.actor ? tubes : intervals);
    }
}

Counts& Counts::operator+=(const Counts& other)
{
    for (const auto count : {&Counts::clips, &Counts::tracks, &Counts::boxes, &Counts::invisibleBoxes,
                             &Counts::detections, &Counts::poses, &Counts::tubes, &Counts::intervals}) {
        this->*count += other.*count;
    }
    return *this;
}

Counts countsOf(const Annotations& clip)
{
    Counts counts;
    counts.addClip(clip);
    return counts;
}

QString describe(const Counts& counts)
{
    QStringList parts;
    const auto add = [&](std::int64_t count, const QString& one, const QString& many) {
        if (count > 0) {
            parts.append(counted(count, one, many));
        }
    };
    add(counts.tracks, Tr::tr("%1 person"), Tr::tr("%1 people"));
    add(counts.boxes, Tr::tr("%1 box"), Tr::tr("%1 boxes"));
    add(counts.poses, Tr::tr("%1 pose"), Tr::tr("%1 poses"));
    add(counts.tubes, Tr::tr("%1 tube"), Tr::tr("%1 tubes"));
    add(counts.intervals, Tr::tr("%1 interval"), Tr::tr("%1 intervals"));
    const QString labels = parts.isEmpty() ? Tr::tr("no labels") : parts.join(", ");
    return counts.clips > 1 ? filled(Tr::tr("%1 in %2 clips"), labels, counts.clips) : labels;
}

} // namespace kinemark
