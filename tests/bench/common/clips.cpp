#include "tests/bench/common/clips.h"
#include "formats/mot.h"
#include "formats/number_table.h"
#include <QDir>

namespace kinemark::bench {
namespace {

Box inside(const Box& box, QSize picture)
{
    const double x = std::clamp(box.x, 0.0, picture.width() - 2.0);
    const double y = std::clamp(box.y, 0.0, picture.height() - 2.0);
    return {x, y, std::max(2.0, std::min<double>(box.x + box.width, picture.width()) - x),
            std::max(2.0, std::min<double>(box.y + box.height, picture.height()) - y)};
}

/// The files count pixels from 1.
Box shifted(const Box& box)
{
    return {box.x - 1, box.y - 1, box.width, box.height};
}

Boxes longestStretchOf(const Track& track, QSize picture, std::size_t most)
{
    Boxes longest;
    Boxes stretch;
    for (const Key<Box>& key : track.boxes.keys()) {
        const Box box = inside(shifted(key.shape), picture);
        if (box.width * box.height >= 0.8 * key.shape.width * key.shape.height) {
            if (!stretch.contains(key.frame - 1)) {
                stretch.clear();
            }
            stretch[key.frame] = box;
            longest = stretch.size() > longest.size() ? stretch : longest;
        }
    }
    longest.erase(std::next(longest.begin(), static_cast<std::ptrdiff_t>(std::min(most, longest.size()))),
                  longest.end());
    return longest;
}

} // namespace

Track posesIn(const QString& path, const Track& boxed)
{
    constexpr std::array hieveOrder{2U, 0U, 3U, 7U, 11U, 4U, 8U, 12U, 5U, 9U, 13U, 6U, 10U, 14U};
    const Source source = loadSource(path).value();
    Track track{boxed.id};
    for (NumberTable table(source, 32); table.next();) {
        const Frame frame{static_cast<int>(table.number(0).value()) - 1};
        Pose pose;
        for (const unsigned joint : hieveOrder) {
            pose.joints.append({table.number(2 + 2 * joint).value() - 1, table.number(3 + 2 * joint).value() - 1,
                                Visibility::Visible});
        }
        track.poses.append({frame, pose});
        track.boxes.append({frame, shifted(boxed.boxes.at(frame).value())});
    }
    return track;
}

double LabelledClip::overlap(const Box& found, const Box& truth) const
{
    return intersectionOverUnion(inside(found, video->facts().geometry.size()), truth);
}

std::vector<LabelledClip> clipsIn(const QString& folder)
{
    std::vector<LabelledClip> clips;
    for (const QFileInfo& entry : QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const QDir own(entry.filePath());
        LabelledClip& clip =
            clips.emplace_back(LabelledClip{entry.fileName(), Video::open(own.filePath("video.mp4")).value()});
        if (const Result<> verified = clip.video->verify(); !verified) {
            qFatal("%s", qUtf8Printable(verified.error().message));
        }
        const Annotations truth = readMot(loadSource(own.filePath("gt.txt")).value()).value().clips.first().labels;
        for (const Track& track : truth.tracks) {
            const Boxes boxes =
                longestStretchOf(track, clip.video->facts().geometry.size(), truth.tracks.size() > 1 ? 81 : 241);
            if (boxes.size() >= 20 && (truth.tracks.size() <= 8 || track.header.number.value % 2 == 1)) {
                clip.people[track.header.number] = boxes;
            }
        }
        if (own.exists("keypoints.txt")) {
            clip.posed = posesIn(own.filePath("keypoints.txt"), truth.tracks.first());
        }
    }
    return clips;
}

} // namespace kinemark::bench
