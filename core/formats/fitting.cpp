#include "formats/fitting.h"

#include "formats/numbers.h"

namespace kinemark {
namespace {

bool hasSeconds(const Extras& extras) { return extras.value(ExtraName::Seconds).has_value(); }

} // namespace

bool isTimed(const Annotations& labels)
{
    return std::ranges::any_of(labels.actions, &Action::hasExactSeconds) || std::ranges::any_of(labels.detections, [](const Detection& each) { return hasSeconds(each.key.extras); });
}

Annotations fittedToVideo(Annotations labels, QSize from, QSize to, const Clock& clock)
{
    if (from != unitSize && !isTimed(labels)) { return labels; }
    const auto frameOf = [&](Frame frame, const Extras& extras) {
        const auto seconds = extras.value(ExtraName::Seconds);
        return seconds ? clock.exactly(*seconds, *seconds).frames.first : frame;
    };
    const auto fit = [&](Key<Box> key) {
        key.frame = frameOf(key.frame, key.extras);
        Box& box = key.shape;
        if (from == unitSize) { box = {rounded(box.x * to.width(), 9), rounded(box.y * to.height(), 9), rounded(box.width * to.width(), 9), rounded(box.height * to.height(), 9), box.visible}; }
        return key;
    };
    for (Track& track : labels.tracks) {
        Channel<Box>::Keys keys;
        for (const Key<Box>& key : track.boxes.keys()) { putRow(keys, fit(key)); }
        track.boxes = Channel<Box>(keys);
    }
    for (Detection& detection : labels.detections) { detection.key = fit(detection.key); }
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

} // namespace kinemark
