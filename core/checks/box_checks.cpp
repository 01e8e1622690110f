#include "checks/checks.h"
#include "model/text.h"

namespace kinemark {
namespace {

void checkBox(const CheckedClip& clip, const Box& box, Frame frame, const Track* owner, std::vector<Finding>& findings)
{
    const double least = clip.isInPixels() ? 1 : 1e-4;
    const bool isEmpty = box.width < least || box.height < least;
    if (isEmpty || box.isVisibleOutside(clip.picture)) {
        const QString name = owner != nullptr ? clip.nameOf(*owner) : Tr::tr("a detection");
        addOrExtend(findings, {isEmpty ? Rule::EmptyBox : Rule::BoxOutside, FrameRange::only(frame),
                               filled(isEmpty ? Tr::tr("The box of %1 has no width or no height.")
                                              : Tr::tr("The box of %1 is visible, and wholly outside the picture."),
                                      name),
                               owner != nullptr ? std::optional(owner->id) : std::nullopt});
    }
}

struct Placed {
    Box box;
    const Track* track = nullptr;
};

using Pairs = std::map<std::pair<const Track*, const Track*>, std::vector<FrameRange>>;

void addTwins(Pairs& pairs, Frame frame, std::vector<Placed>& boxes)
{
    constexpr double leastOverlap = 0.85;
    std::ranges::sort(boxes, {}, [](const Placed& each) { return each.box.x; });
    for (auto one = boxes.begin(); one != boxes.end(); ++one) {
        // Further apart, they cannot overlap that much.
        for (auto other = one + 1;
             other != boxes.end() && other->box.x - one->box.x <= (1 - leastOverlap) * one->box.width; ++other) {
            if (one->track->header.label == other->track->header.label &&
                intersectionOverUnion(one->box, other->box) > leastOverlap) {
                appendRun(pairs[std::minmax(one->track, other->track)], FrameRange::only(frame));
            }
        }
    }
}

/// People who pass each other share a box for a moment; one who was labelled twice does so for much of the way.
void checkTwins(const CheckedClip& clip, const Pairs& pairs, std::vector<Finding>& findings)
{
    for (const auto& [pair, runs] : pairs) {
        const auto [first, second] = std::minmax(pair.first, pair.second, [](const Track* a, const Track* b) {
            return a->header.number < b->header.number;
        });
        const int together = first->boxes.span().intersected(second->boxes.span()).length();
        int alike = 0;
        std::ranges::for_each(runs, [&](FrameRange run) { alike += run.length(); });
        if (2 * alike >= together || std::ranges::max(runs, {}, &FrameRange::length).length() >= 25) {
            findings.push_back({.rule = Rule::DuplicateBox,
                                .frames = runs.front().united(runs.back()),
                                .message = filled(Tr::tr("%1 and %2 have nearly the same box."), clip.nameOf(*first),
                                                  clip.nameOf(*second)),
                                .person = second->id,
                                .other = first->id});
        }
    }
}

} // namespace

void checkBoxes(const CheckedClip& clip, std::vector<Finding>& findings)
{
    for (const Track& track : clip.labels.tracks) {
        track.boxes.forEachShape(FrameRange::everything(), [&](Frame frame, const Box& box, const Key<Box>&) {
            checkBox(clip, box, frame, &track, findings);
        });
    }
    for (const Detection& detection : clip.labels.detections) {
        if (detection.hasBox) {
            checkBox(clip, detection.key.shape, detection.key.frame, nullptr, findings);
        }
    }
    // A stretch at a time, so that a long clip is never held frame by frame.
    constexpr int stretch = 512;
    Pairs pairs;
    std::vector<std::vector<Placed>> byFrame(stretch);
    const FrameRange all = clip.labels.shapeSpan();
    for (Frame first = all.first; first < all.end && clip.labels.tracks.size() > 1; first = first + stretch) {
        for (const Track& track : clip.labels.tracks) {
            track.boxes.forEachShape({first, first + stretch}, [&](Frame frame, const Box& box, const Key<Box>&) {
                if (box.visible) {
                    byFrame[frame - first].push_back({box, &track});
                }
            });
        }
        for (int step = 0; step < stretch; ++step) {
            addTwins(pairs, first + step, byFrame[step]);
            byFrame[step].clear();
        }
    }
    checkTwins(clip, pairs, findings);
}

} // namespace kinemark
