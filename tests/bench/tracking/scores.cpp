#include "tests/bench/tracking/scores.h"
#include "assist/propagation.h"
#include "formats/presets.h"
#include <QLineF>

namespace kinemark::bench {
namespace {

using Drawn = std::map<PersonNumber, std::vector<Frame>>;

Annotations filledFrom(const LabelledClip& clip, const Drawn& drawn, int framesPastEnd)
{
    Annotations keys;
    for (const auto& [number, frames] : drawn) {
        Track& track = keys.tracks.emplaceBack(Track{{number.value}, {number}});
        for (const Frame frame : frames) {
            track.boxes.put({frame, clip.people.at(number).at(frame)});
        }
    }
    return filledByTracking(*clip.video, keys, presetSchema("hieve").value(), framesPastEnd).value();
}

double overlapOn(const LabelledClip& clip, const Annotations& found, PersonNumber number, Frame frame)
{
    return clip.overlap(found.find(number)->boxes.at(frame).value(), clip.people.at(number).at(frame));
}

/// The tracker gets the last two boxes that were drawn.
int redrawnForward(const LabelledClip& clip, double threshold)
{
    Drawn drawn;
    for (const auto& [number, boxes] : clip.people) {
        drawn[number] = {boxes.begin()->first};
    }
    int count = 0;
    while (!drawn.empty()) {
        int reach = 0;
        for (const auto& [number, frames] : drawn) {
            reach = std::max(reach, clip.people.at(number).rbegin()->first - frames.back());
        }
        const Annotations found = filledFrom(clip, drawn, reach);
        for (const auto& [number, frames] : std::exchange(drawn, {})) {
            const Frame last = clip.people.at(number).rbegin()->first;
            Frame lost = frames.back();
            while (lost <= last && overlapOn(clip, found, number, lost) >= threshold) {
                ++lost;
            }
            count += lost <= last ? 1 : 0;
            if (lost < last) {
                drawn[number] = {frames.back(), lost};
            }
        }
    }
    return count;
}

/// Both ends are drawn, and then the worst frame of each stretch until all are good. The first is not counted.
int drawnFromEnds(const LabelledClip& clip)
{
    Drawn drawn;
    for (const auto& [number, boxes] : clip.people) {
        drawn[number] = {boxes.begin()->first, boxes.rbegin()->first};
    }
    int count = static_cast<int>(drawn.size());
    while (!drawn.empty()) {
        const Annotations found = filledFrom(clip, drawn, 0);
        for (const auto& [number, frames] : std::exchange(drawn, {})) {
            std::vector<Frame> more = frames;
            for (std::size_t place = 1; place < frames.size(); ++place) {
                std::pair worst(1.0, Frame());
                for (Frame frame = frames[place - 1]; frame < frames[place]; ++frame) {
                    worst = std::min(worst, {overlapOn(clip, found, number, frame), frame});
                }
                if (worst.first < 0.7) {
                    more.push_back(worst.second);
                    ++count;
                }
            }
            if (more != frames) {
                std::ranges::sort(drawn[number] = more);
            }
        }
    }
    return count;
}

void scoreBetweenKeys(const LabelledClip& clip, Scores& scores)
{
    Drawn drawn;
    for (const auto& [number, boxes] : clip.people) {
        for (Frame frame = boxes.begin()->first; boxes.contains(frame); frame = frame + Scores::keySpacing) {
            drawn[number].push_back(frame);
        }
    }
    const double began = processorSeconds();
    const Annotations found = filledFrom(clip, drawn, 0);
    scores.secondsBetween += processorSeconds() - began;
    for (const Track& track : found.tracks) {
        for (const Key<Box>& key : track.boxes.keys()) {
            if (key.origin == Origin::Tracked) {
                ++scores.between;
                const double overlap = overlapOn(clip, found, track.header.number, key.frame);
                const bool isDoubted = doubtOf(&key) >= notableDoubt;
                scores.goodBetween += static_cast<double>(overlap >= 0.7);
                scores.doubted += static_cast<double>(isDoubted);
                scores.poor += static_cast<double>(overlap < 0.6);
                scores.poorAndDoubted += static_cast<double>(overlap < 0.6 && isDoubted);
                scores.proposedInvisible += static_cast<double>(!key.shape.visible);
            }
        }
    }
}

void scoreJoints(const LabelledClip& clip, Scores& scores)
{
    const Track& truth = clip.posed;
    Track keys{truth.id};
    for (Frame frame = truth.span().first; frame < truth.span().end; frame = frame + 10) {
        keys.boxes.append(*truth.boxes.keyAt(frame));
        keys.poses.append(*truth.poses.keyAt(frame));
    }
    const Annotations found = filledByTracking(*clip.video, {{keys}}, presetSchema("hieve").value(), 0).value();
    for (const Key<Pose>& key : found.tracks.first().poses.keys()) {
        const Box box = truth.boxes.at(key.frame).value();
        for (const JointIndex joint : key.origin == Origin::Tracked ? key.shape.placedJoints() : QList<JointIndex>()) {
            const double miss =
                QLineF(key.shape.at(joint).point(), truth.poseAt(key.frame)->at(joint).point()).length();
            ++scores.joints;
            scores.goodJoints += miss < 0.05 * std::max(box.width, box.height) ? 1 : 0;
        }
    }
}

} // namespace

void scoreKinemark(const LabelledClip& clip, Scores& scores)
{
    for (const std::size_t place : {0, 1}) {
        scores.redrawn.at(place) += redrawnForward(clip, Scores::thresholds.at(place));
    }
    scores.drawnFromEnds += drawnFromEnds(clip);
    scoreBetweenKeys(clip, scores);
    scoreJoints(clip, scores);
}

} // namespace kinemark::bench
