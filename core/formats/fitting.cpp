#include "formats/fitting.h"

#include "formats/images.h"
#include "formats/numbers.h"

#include <map>

namespace kinemark {
namespace {

bool hasSeconds(const Extras& extras)
{
    return extras.value(ExtraName::Seconds).has_value();
}

using FrameMoves = std::map<Frame, Frame>;

Frame movedFrame(const FrameMoves& moves, Frame frame)
{
    return moves.contains(frame) ? moves.at(frame) : frame;
}

/// Keys stay linked only where they are as far apart as before.
template <class Shape> Channel<Shape> movedKeys(const Channel<Shape>& channel, const FrameMoves& moves)
{
    typename Channel<Shape>::Keys keys;
    for (Key<Shape> key : channel.keys()) {
        const Key<Shape>* next = channel.keyAfter(key.frame);
        const Frame frame = movedFrame(moves, key.frame);
        key.next =
            next != nullptr && movedFrame(moves, next->frame) - frame == next->frame - key.frame ? key.next : Link::Gap;
        key.frame = frame;
        if (findRow(keys, frame) != nullptr) {
            refuse(Tr::tr("a person would have two shapes on frame %1."), frame);
        }
        putRow(keys, std::move(key));
    }
    return Channel<Shape>(keys);
}

Annotations movedLabels(Annotations labels, const FrameMoves& moves)
{
    for (Track& track : labels.tracks) {
        track.boxes = movedKeys(track.boxes, moves);
        track.poses = movedKeys(track.poses, moves);
    }
    for (Detection& detection : labels.detections) {
        detection.key.frame = movedFrame(moves, detection.key.frame);
    }
    sortRows(labels.detections);
    for (IgnoreRegion& region : labels.regions) {
        region.frames = FrameRange::only(movedFrame(moves, region.frames.first))
                            .united(FrameRange::only(movedFrame(moves, region.frames.last())));
    }
    return labels;
}

} // namespace

bool isTimed(const Annotations& labels)
{
    return std::ranges::any_of(labels.actions, &Action::hasExactSeconds) ||
           std::ranges::any_of(labels.detections, [](const Detection& each) { return hasSeconds(each.key.extras); });
}

Annotations fittedToVideo(Annotations labels, QSize from, QSize to, const Clock& clock)
{
    if (from != unitSize && !isTimed(labels)) {
        return labels;
    }
    const auto frameOf = [&](Frame frame, const Extras& extras) {
        const auto seconds = extras.value(ExtraName::Seconds);
        return seconds ? clock.exactly(*seconds, *seconds).frames.first : frame;
    };
    const auto fit = [&](Key<Box> key) {
        key.frame = frameOf(key.frame, key.extras);
        Box& box = key.shape;
        if (from == unitSize) {
            box = {rounded(box.x * to.width(), 9), rounded(box.y * to.height(), 9), rounded(box.width * to.width(), 9),
                   rounded(box.height * to.height(), 9), box.visible};
        }
        return key;
    };
    for (Track& track : labels.tracks) {
        Channel<Box>::Keys keys;
        for (const Key<Box>& key : track.boxes.keys()) {
            putRow(keys, fit(key));
        }
        track.boxes = Channel<Box>(keys);
    }
    for (Detection& detection : labels.detections) {
        detection.key = fit(detection.key);
    }
    sortRows(labels.detections);
    for (Action& action : labels.actions) {
        if (action.hasExactSeconds()) {
            action.seconds = clock.exactly(action.seconds->start, action.seconds->end);
            action.frames = action.seconds->frames;
        }
    }
    for (Image image : std::exchange(labels.images, {})) {
        image.frame = frameOf(image.frame, image.extras);
        putRow(labels.images, image);
    }
    return labels;
}

Result<Annotations> placedByImages(Annotations labels, const ReadContext& context)
try {
    if (labels.images.isEmpty() || (labels.images.first().name.isEmpty() && !labels.images.first().id)) {
        return labels;
    }
    const QList<Image> before = labels.images;
    placeImages(labels.images, context, true);
    FrameMoves moves;
    for (qsizetype place = 0; place < before.size(); ++place) {
        if (before[place].frame != labels.images[place].frame) {
            moves[before[place].frame] = labels.images[place].frame;
        }
    }
    sortRows(labels.images);
    return moves.empty() ? labels : movedLabels(std::move(labels), moves);
} catch (const BadInput& bad) {
    return fail("%1", bad.problem);
}

} // namespace kinemark
