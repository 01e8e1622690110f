#include "eval/track_metrics.h"
#include <QtConcurrentRun>
#include <cmath>

namespace kinemark {
namespace {

constexpr double leastOverlap = 0.5;

int motClassOf(const Instance& truth)
{
    return static_cast<int>(truth.key.extras.value(ExtraName::MotClass).value_or(1));
}

/// Whether a prediction that matches it is taken out with it.
bool isDistractor(const Instance& truth, Rules rules)
{
    if (rules == Rules::Hieve || rules == Rules::Mot15) {
        return rules == Rules::Hieve && !truth.key.shape.visible;
    }
    const int kind = motClassOf(truth);
    return kind == 2 || kind == 7 || kind == 8 || kind == 12 || (kind == 6 && rules == Rules::Mot20);
}

bool isScored(const Instance& truth, Rules rules)
{
    return truth.key.shape.visible && (rules == Rules::Hieve || rules == Rules::Mot15 || motClassOf(truth) == 1);
}

/// The frames of one label.
struct Sequence {
    Identities truths;
    Identities predictions;
    std::vector<TrackedFrame> frames;
};

struct Crowd {
    std::vector<const Instance*> people;
    std::vector<QRectF> boxes;
};

/// Gives each person's place in `members`, or -1.
std::vector<int> admit(const Crowd& crowd, const std::vector<bool>& isOut, Identities& identities,
                       std::vector<TrackedFrame::Member>& members)
{
    std::vector<int> places(crowd.people.size(), -1);
    members.reserve(places.size());
    for (std::size_t place = 0; place < places.size(); ++place) {
        if (!isOut[place]) {
            places[place] = static_cast<int>(members.size());
            members.push_back({identities.of(*crowd.people[place]), crowd.people[place]});
        }
    }
    return places;
}

void addFrame(Sequence& sequence, const Crowd& truths, const Crowd& predictions, const QList<QPolygonF>& regions,
              Rules rules, MistakeLog& log)
{
    std::vector<Pairing> overlaps;
    forEachOverlap(truths.boxes, predictions.boxes, [&](int row, int column, double overlap) {
        if (overlap > 0) {
            overlaps.push_back({row, column, overlap});
        }
    });
    std::vector<bool> isTruthOut;
    std::vector<bool> isPredictionOut;
    std::ranges::transform(truths.people, std::back_inserter(isTruthOut), [&](const Instance* truth) {
        return !isScored(*truth, rules) || isInside(truth->area().center(), regions);
    });
    std::ranges::transform(predictions.boxes, std::back_inserter(isPredictionOut),
                           [&](const QRectF& box) { return isInside(box.center(), regions); });
    if (std::ranges::any_of(truths.people, [&](const Instance* truth) { return isDistractor(*truth, rules); })) {
        std::vector<Pairing> close;
        std::ranges::copy_if(overlaps, std::back_inserter(close),
                             [](const Pairing& pair) { return pair.gain >= leastOverlap - roundingSlack; });
        for (const int place : bestPairings(close)) {
            if (isDistractor(*truths.people[close[place].row], rules)) {
                isPredictionOut[close[place].column] = true;
            }
        }
    }
    TrackedFrame& frame = sequence.frames.emplace_back();
    const std::vector<int> rows = admit(truths, isTruthOut, sequence.truths, frame.truths);
    const std::vector<int> columns = admit(predictions, isPredictionOut, sequence.predictions, frame.predictions);
    frame.similarities.reserve(overlaps.size());
    for (const Pairing& pair : overlaps) {
        if (rows[pair.row] >= 0 && columns[pair.column] >= 0) {
            frame.similarities.push_back({rows[pair.row], columns[pair.column], pair.gain});
        }
    }
    for (std::size_t place = 0; log.isWanted() && place < rows.size() + columns.size(); ++place) {
        if (place < rows.size() && isTruthOut[place]) {
            log.add(mistakeAbout(MistakeKind::Ignored, truths.people[place], nullptr, {}));
        } else if (place >= rows.size() && isPredictionOut[place - rows.size()]) {
            log.add(mistakeAbout(MistakeKind::Ignored, nullptr, predictions.people[place - rows.size()], {}));
        }
    }
}

/// Those of `now` go to the sequence of their label.
void addByLabel(const std::map<LabelId, Sequence*>& byLabel, const Sides::OnFrame& now, const QList<QPolygonF>& regions,
                const Schema& schema, Rules rules, MistakeLog& log)
{
    std::map<Sequence*, std::pair<Crowd, Crowd>> crowds;
    for (const bool isTruth : {true, false}) {
        for (const Instance& person : isTruth ? now.truths : now.predictions) {
            auto& both = crowds[byLabel.at(schema.label(person.label).id)];
            Crowd& crowd = isTruth ? both.first : both.second;
            crowd.people.push_back(&person);
            crowd.boxes.push_back(person.area());
        }
    }
    for (const auto& [sequence, both] : crowds) {
        addFrame(*sequence, both.first, both.second, regions, rules, log);
    }
}

ClipTally tallyTracks(const EvaluatedClip& clip, int /*place*/, const Schema& schema, const Settings& settings)
{
    const Sides sides(clip, settings);
    MistakeLog log(clip.clip.id, settings.listsMistakes);
    std::map<QString, Sequence> sequences;
    std::map<LabelId, Sequence*> byLabel;
    for (const ObjectLabel& label : schema.labels) {
        byLabel[label.id] = &sequences[nameInFiles(label)];
    }
    ClipTally result;
    for (const Sides::OnFrame& now : sides.frames()) {
        addByLabel(byLabel, now, settings.rules == Rules::Hieve ? sides.regionsOn(now.frame) : QList<QPolygonF>(),
                   schema, settings.rules, log);
    }
    for (const auto& [name, sequence] : sequences) {
        if (sequence.frames.empty()) {
            continue;
        }
        QFuture<TrackCounts> hota = QtConcurrent::run([&frames = sequence.frames] {
            TrackCounts counts;
            countHota(frames, counts);
            return counts;
        });
        ClearMatcher matcher(ClearMatcher::Memory::LastFrame, log, name, true);
        for (const TrackedFrame& frame : sequence.frames) {
            matcher.add(frame, leastOverlap);
        }
        Tally& tally = result.parts[name];
        tally.tracking = matcher.finish();
        tally.truths[0] = tally.tracking.truths;
        countIdentity(sequence.frames, leastOverlap, tally.tracking);
        tally.tracking += hota.result();
    }
    if (clip.predicted && !clip.predicted->detections.isEmpty()) {
        result.notes.append(Tr::tr(
            "Predicted boxes without an identity each count as a track of their own. Link them into tracks first."));
    }
    result.mistakes = log.take();
    return result;
}

Metrics trackingMetrics(Tallies tallies, bool /*isOverall*/, const Schema& /*schema*/, const Settings& settings)
{
    TrackCounts all;
    for (const Tally* tally : tallies) {
        all += tally->tracking;
    }
    const auto share = [](double part, double whole) { return part / std::max(1.0, whole); };
    std::array<double, 4> sums{};
    for (int alpha = 0; alpha < TrackCounts::alphaCount; ++alpha) {
        const double matches = all.hotaMatches.at(alpha);
        const double detection = share(matches, all.truths + all.predictions - matches);
        const double association = share(all.association.at(alpha), matches);
        const std::array now{std::sqrt(detection * association), detection, association,
                             matches > 0 ? all.localisation.at(alpha) / matches : 1};
        std::ranges::transform(sums, now, sums.begin(),
                               [](double sum, double value) { return sum + value / TrackCounts::alphaCount; });
    }
    using enum Unit;
    return {{"HOTA", sums[0]},
            {"MOTA", all.accuracy()},
            {"IDF1", share(all.identityMatches, (all.truths + all.predictions) / 2)},
            {"IDSW", all.switches, Count},
            {"FP", all.predictions - all.matches, Count},
            {"FN", all.truths - all.matches, Count},
            {"DetA", sums[1]},
            {"AssA", sums[2]},
            {"LocA", sums[3]},
            {"MOTP", share(all.similarity, all.matches)},
            {"IDP", share(all.identityMatches, all.predictions)},
            {"IDR", share(all.identityMatches, all.truths)},
            {"TP", all.matches, Count},
            {"MT", all.mostlyTracked, Count},
            {"PT", all.partlyTracked, Count},
            {"ML", all.mostlyLost, Count},
            {"Frag", all.fragments, Count},
            {"IDSW-DT", all.switchesInGapped, Count},
            {"w-MOTA", all.accuracy() - share((settings.hieve.gamma - 1) * all.switchesInGapped, all.truths)}};
}

} // namespace

Scorer trackingScorer()
{
    return {tallyTracks, trackingMetrics};
}

} // namespace kinemark
