#include "assist/linking.h"
#include "eval/assignment.h"
#include "eval/sides.h"
#include <numeric>

namespace kinemark {
namespace {

using Chain = std::vector<const Instance*>;

/// How far apart the frames with detections are, as when a model ran on every 20th.
int strideOf(std::span<const Instance> detections)
{
    int stride = 0;
    for (const Instance& each : detections) {
        stride = std::gcd(stride, each.frame() - detections.front().frame());
    }
    // Two frames alone may as well be a gap.
    return detections.empty() || detections.back().frame() - detections.front().frame() <= stride ? 1 : stride;
}

std::vector<Chain> chainsOf(std::span<const Instance> detections, const LinkOptions& options, int stride)
{
    std::vector<Chain> chains;
    std::vector<std::size_t> open;
    forEachFrame(detections, [&](std::span<const Instance> arrivals) {
        std::erase_if(open, [&](std::size_t chain) {
            return arrivals.front().frame() - chains[chain].back()->frame() > stride + options.longestGap;
        });
        std::vector<QRectF> ends;
        std::vector<QRectF> boxes;
        std::ranges::transform(open, std::back_inserter(ends),
                               [&](std::size_t chain) { return chains[chain].back()->area(); });
        std::ranges::transform(arrivals, std::back_inserter(boxes), &Instance::area);
        std::vector<Pairing> candidates;
        forEachOverlap(ends, boxes, [&](int row, int column, double overlap) {
            const Instance& last = *chains[open[row]].back();
            if (overlap >= options.leastOverlap && overlap > 0 && last.actionClass == arrivals[column].actionClass &&
                last.label == arrivals[column].label) {
                candidates.push_back({row, column, overlap});
            }
        });
        std::vector<bool> isLinked(arrivals.size());
        for (const int place : bestPairings(candidates)) {
            chains[open[candidates[place].row]].push_back(&arrivals[candidates[place].column]);
            isLinked[candidates[place].column] = true;
        }
        for (std::size_t place = 0; place < arrivals.size(); ++place) {
            if (!isLinked[place]) {
                open.push_back(chains.size());
                chains.push_back({&arrivals[place]});
            }
        }
    });
    return chains;
}

Track trackOf(const Chain& chain, PersonNumber number)
{
    Track track{TrackId::random(), {number, chain.front()->label}};
    for (const Instance* const& each : chain) {
        Key<Box> key = each->key;
        const Frame next = &each == &chain.back() ? frameLimit : (*std::next(&each))->frame();
        key.next = next == key.frame + 1 ? Link::Linear : Link::Gap;
        if (each->pose.isSeen()) {
            track.poses.append({key.frame, each->pose, key.origin, key.next, key.confidence});
        }
        if (!each->hasBox) {
            continue;
        }
        track.boxes.append(key);
        // A tube has a box on every frame, and predictions are never interpolated later.
        for (Frame frame = key.frame + 1; each->actionClass && next != frameLimit && frame < next; ++frame) {
            track.boxes.linkInto(frame, Link::Linear);
            const double share = static_cast<double>(frame - key.frame) / (next - key.frame);
            track.boxes.append({frame, tidied(interpolated(key.shape, Box::around((*std::next(&each))->area()), share)),
                                key.origin, Link::Linear, key.confidence});
        }
    }
    return track;
}

} // namespace

Linked linkDetections(const Annotations& labels, const LinkOptions& options)
{
    std::vector<Instance> detections = instancesOf({.detections = labels.detections});
    const int stride = strideOf(detections);
    std::erase_if(detections, [&](const Instance& each) {
        return std::optional(confidenceOf(each.key)) < options.leastConfidence || (!each.hasBox && !each.pose.isSeen());
    });
    Linked linked{labels, labels.detections.size()};
    linked.labels.detections.clear();
    PersonNumber number = labels.unusedNumber();
    for (const Chain& chain : chainsOf(detections, options, stride)) {
        if (std::ssize(chain) < options.shortestTrack) {
            continue;
        }
        const Track& track = linked.labels.tracks.emplaceBack(trackOf(chain, number));
        ++number.value;
        linked.droppedCount -= std::ssize(chain);
        if (const auto actionClass = chain.front()->actionClass) {
            const double sum = std::accumulate(chain.begin(), chain.end(), 0.0, [](double total, const Instance* each) {
                return total + confidenceOf(each->key);
            });
            linked.labels.actions.append({.id = ActionId::random(),
                                          .actionClass = *actionClass,
                                          .frames = track.span(),
                                          .actor = track.id,
                                          .confidence = sum / static_cast<double>(chain.size())});
        }
    }
    sortRows(linked.labels.tracks);
    sortRows(linked.labels.actions);
    return linked;
}

} // namespace kinemark
