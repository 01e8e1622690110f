#include "eval/track_metrics.h"
#include "stats/profile.h"
#include <cmath>
#include <deque>

namespace kinemark {
namespace {

constexpr std::array headShares{0.5, 0.75, 0.9};
constexpr int weightedTruths = 1;

/// A person with the joints that are scored.
struct Posed {
    const Instance* person = nullptr;
    std::vector<bool> has;
    int count = 0;
    QRectF bounds;
    double headSize = 0;
};

std::optional<double> headSizeOf(const Instance& truth)
{
    return headBoxIn(truth.key.extras).transform([](const Box& head) {
        return 0.6 * std::hypot(head.width, head.height);
    });
}

/// HiEve's, from its paper.
double frameWeightOf(Sides::Some truths, const Schema& schema)
{
    QSet<QString> anomalies;
    for (const Instance& truth : truths) {
        anomalies.insert(truth.actionClass ? schema.nameOf(*truth.actionClass) : QString());
    }
    return 2 * std::exp(crowdIndexOf(truths).value_or(0)) +
           static_cast<double>(anomalies.intersect({"fighting", "fall-over", "crouching-bowing"}).size());
}

/// PCKh matching, frame by frame, and with it the tracking of each joint.
class JointMatcher {
public:
    JointMatcher(const Skeleton& skeleton, const Settings& settings, MistakeLog& log, ClipTally& result)
        : m_skeleton(skeleton), m_settings(settings), m_log(log), m_switchLog({}, false)
    {
        // Switches of all joints would list each one many times over.
        const JointIndex listed =
            std::max<JointIndex>(
                0, std::ranges::find_if(skeleton.joints,
                                        [](const Joint& joint) { return joint.name.contains("shoulder"); }) -
                       skeleton.joints.begin()) %
            std::max<JointIndex>(1, skeleton.joints.size());
        for (const Joint& joint : skeleton.joints) {
            m_trackers.emplace_back(ClearMatcher::Memory::LastMatch,
                                    std::ssize(m_tallies) == listed ? log : m_switchLog, joint.name, false);
            m_tallies.push_back(&result.parts[joint.name]);
        }
    }

    void add(const Sides::OnFrame& now, const QList<QPolygonF>& regions, double weight, bool isTracked)
    {
        m_truths = posedAmong(now.truths, regions, true);
        m_predictions = posedAmong(now.predictions, regions, false);
        measure();
        std::array<std::vector<int>, headShares.size()> matches;
        std::ranges::transform(headShares, matches.begin(), [this](double share) { return matchAt(share); });
        std::vector<bool> isExcused(m_predictions.size());
        for (std::size_t place = 0; place < m_predictions.size(); ++place) {
            isExcused[place] = isHieve() && matches.back()[place] < 0 && isOnUnposed(m_predictions[place], now.truths);
            if (!isExcused[place]) {
                addGuesses(place, matches, weight);
            }
        }
        for (const Posed& truth : m_truths) {
            for (std::size_t joint = 0; joint < m_tallies.size(); ++joint) {
                m_tallies[joint]->truths[0] += truth.has[joint] ? 1 : 0;
                m_tallies[joint]->truths[weightedTruths] += truth.has[joint] ? weight : 0;
            }
        }
        if (m_log.isWanted()) {
            listMistakes(matches.front(), isExcused);
        }
        if (isTracked) {
            track(matches.back(), isExcused);
        }
    }

    void finish()
    {
        for (std::size_t joint = 0; joint < m_tallies.size(); ++joint) {
            m_tallies[joint]->tracking += m_trackers[joint].finish();
        }
    }

    bool hasGuessedHeads() const { return m_hasGuessedHeads; }

private:
    /// A prediction and a person who are near enough for a joint to match.
    struct Neighbours {
        int prediction = 0;
        int truth = 0;
        std::size_t distances = 0; ///< Where theirs start, in head sizes.
    };

    bool isHieve() const { return m_settings.rules == Rules::Hieve; }

    std::vector<Posed> posedAmong(Sides::Some people, const QList<QPolygonF>& regions, bool areTruths)
    {
        std::vector<Posed> found;
        for (const Instance& person : people) {
            Posed posed{&person, std::vector<bool>(m_tallies.size()), 0, person.pose.bounds()};
            for (JointIndex joint = 0; joint < std::ssize(m_tallies); ++joint) {
                const Keypoint point = person.pose.at(joint);
                const bool isHidden = isHieve() && (areTruths || m_settings.isAgreement) &&
                                      (point.visibility == Visibility::Invisible || !person.key.shape.visible);
                posed.has[joint] = point.isPlaced() && !isHidden && !isInside(point.point(), regions);
                posed.count += posed.has[joint] ? 1 : 0;
            }
            if (posed.count == 0) {
                m_log.add(mistakeAbout(MistakeKind::Ignored, areTruths ? &person : nullptr,
                                       areTruths ? nullptr : &person, {}));
                continue;
            }
            const auto head = headSizeOf(person);
            posed.headSize =
                head.value_or(m_settings.hieve.headShare * std::hypot(person.area().width(), person.area().height()));
            m_hasGuessedHeads = m_hasGuessedHeads || (areTruths && !head);
            found.push_back(std::move(posed));
        }
        return found;
    }

    void measure()
    {
        m_neighbours.clear();
        m_distances.clear();
        for (int prediction = 0; prediction < std::ssize(m_predictions); ++prediction) {
            const Posed& predicted = m_predictions[prediction];
            for (int place = 0; place < std::ssize(m_truths); ++place) {
                const Posed& truth = m_truths[place];
                if (predicted.bounds.left() > truth.bounds.right() + truth.headSize ||
                    truth.bounds.left() > predicted.bounds.right() + truth.headSize ||
                    predicted.bounds.top() > truth.bounds.bottom() + truth.headSize ||
                    truth.bounds.top() > predicted.bounds.bottom() + truth.headSize) {
                    continue;
                }
                m_neighbours.push_back({prediction, place, m_distances.size()});
                for (JointIndex joint = 0; joint < std::ssize(m_tallies); ++joint) {
                    const QPointF shift =
                        predicted.person->pose.at(joint).point() - truth.person->pose.at(joint).point();
                    m_distances.push_back(predicted.has[joint] && truth.has[joint]
                                              ? std::sqrt(QPointF::dotProduct(shift, shift)) / truth.headSize
                                              : qInf());
                }
            }
        }
    }

    std::span<const double> distancesOf(const Neighbours& pair) const
    {
        return std::span(m_distances).subspan(pair.distances, m_tallies.size());
    }

    /// For each prediction, its place among the neighbours, or -1. Each keeps only the person with whom it shares the
    /// largest part of their joints, and each person then takes the best of those.
    std::vector<int> matchAt(double headShare) const
    {
        std::vector<std::pair<double, int>> wishes(m_predictions.size(), {0, -1});
        for (int place = 0; place < std::ssize(m_neighbours); ++place) {
            const Neighbours& pair = m_neighbours[place];
            const double share = static_cast<double>(std::ranges::count_if(
                                     distancesOf(pair), [&](double distance) { return distance <= headShare; })) /
                                 m_truths[pair.truth].count;
            wishes[pair.prediction] =
                share > wishes[pair.prediction].first ? std::pair(share, place) : wishes[pair.prediction];
        }
        std::vector<std::pair<double, int>> taken(m_truths.size(), {0, -1});
        for (const auto& wish : wishes) {
            if (wish.second >= 0 && wish.first > taken[m_neighbours[wish.second].truth].first) {
                taken[m_neighbours[wish.second].truth] = wish;
            }
        }
        std::vector<int> matches(m_predictions.size(), -1);
        for (const auto& best : taken) {
            if (best.second >= 0) {
                matches[m_neighbours[best.second].prediction] = best.second;
            }
        }
        return matches;
    }

    /// HiEve labels no pose on small or hidden people, so one that is predicted there is no mistake.
    bool isOnUnposed(const Posed& predicted, Sides::Some truths) const
    {
        return std::ranges::any_of(truths, [&](const Instance& truth) {
            const auto isInBox = [&](const Keypoint& joint) {
                return joint.isPlaced() && truth.key.shape.rect().contains(joint.point());
            };
            return truth.hasBox && truth.key.shape.rect().intersects(predicted.bounds) &&
                   2 * std::ranges::count_if(predicted.person->pose.joints, isInBox) >= predicted.count &&
                   std::ranges::count(m_truths, &truth, &Posed::person) == 0;
        });
    }

    bool isHiddenIn(int match, JointIndex joint) const
    {
        return isHieve() && match >= 0 &&
               m_truths[m_neighbours[match].truth].person->pose.at(joint).visibility == Visibility::Invisible;
    }

    void addGuesses(std::size_t place, const std::array<std::vector<int>, headShares.size()>& matches, double weight)
    {
        const Instance& predicted = *m_predictions[place].person;
        for (JointIndex joint = 0; joint < std::ssize(m_tallies); ++joint) {
            Guess guess{.confidence = predicted.pose.confidences.value(joint, predicted.key.confidence.value_or(1)),
                        .weight = static_cast<float>(weight)};
            for (std::size_t bit = 0; bit < headShares.size(); ++bit) {
                const int match = matches.at(bit)[place];
                guess.hits |=
                    match >= 0 && distancesOf(m_neighbours[match])[joint] <= headShares.at(bit) ? 1U << bit : 0;
                guess.ignored |= isHiddenIn(match, joint) ? 1U << bit : 0;
            }
            if (m_predictions[place].has[joint]) {
                m_tallies[joint]->guesses.push_back(guess);
            }
        }
    }

    void listMistakes(const std::vector<int>& matches, const std::vector<bool>& isExcused)
    {
        std::vector<bool> isFound(m_truths.size());
        for (std::size_t place = 0; place < matches.size(); ++place) {
            if (matches[place] < 0) {
                m_log.add(mistakeAbout(isExcused[place] ? MistakeKind::Ignored : MistakeKind::False, nullptr,
                                       m_predictions[place].person, {}));
                continue;
            }
            const Neighbours& pair = m_neighbours[matches[place]];
            const std::span<const double> distances = distancesOf(pair);
            const auto worst = std::ranges::max_element(
                distances, {}, [](double distance) { return std::isfinite(distance) ? distance : 0; });
            isFound[pair.truth] = true;
            if (std::isfinite(*worst) && *worst > headShares.front()) {
                Mistake mistake =
                    mistakeAbout(MistakeKind::Joint, m_truths[pair.truth].person, m_predictions[place].person,
                                 m_skeleton.joints[worst - distances.begin()].name);
                mistake.size = *worst * m_truths[pair.truth].headSize;
                mistake.weight = *worst / (*worst + 3);
                m_log.add(std::move(mistake));
            }
        }
        for (std::size_t truth = 0; truth < isFound.size(); ++truth) {
            if (!isFound[truth]) {
                m_log.add(mistakeAbout(MistakeKind::Missed, m_truths[truth].person, nullptr, {}));
            }
        }
    }

    void track(const std::vector<int>& matches, const std::vector<bool>& isExcused)
    {
        if (!isHieve() && (m_truths.empty() || m_predictions.empty())) {
            // poseval puts one made-up joint on each side of such a frame.
            for (Tally* tally : m_tallies) {
                tally->tracking += {.truths = 1, .predictions = 1};
            }
            return;
        }
        std::vector<TrackedFrame::Member> truths;
        std::vector<TrackedFrame::Member> predictions;
        std::ranges::transform(m_truths, std::back_inserter(truths), [this](const Posed& each) {
            return TrackedFrame::Member{m_truthIdentities.of(*each.person), each.person};
        });
        std::ranges::transform(m_predictions, std::back_inserter(predictions), [this](const Posed& each) {
            return TrackedFrame::Member{m_predictedIdentities.of(*each.person), each.person};
        });
        for (JointIndex joint = 0; joint < std::ssize(m_tallies); ++joint) {
            TrackedFrame frame;
            const std::vector<int> rows =
                admitted(truths, frame.truths, [&](std::size_t place) { return m_truths[place].has[joint]; });
            const std::vector<int> columns = admitted(predictions, frame.predictions, [&](std::size_t place) {
                return m_predictions[place].has[joint] && !isExcused[place] && !isHiddenIn(matches[place], joint);
            });
            for (const Neighbours& pair : m_neighbours) {
                if (const double distance = distancesOf(pair)[joint];
                    distance <= headShares.front() && columns[pair.prediction] >= 0) {
                    frame.similarities.push_back({rows[pair.truth], columns[pair.prediction], 1 - distance});
                }
            }
            m_trackers[joint].add(frame, 0);
        }
    }

    /// Gives each one's place in `members`, or -1.
    template <class Predicate>
    static std::vector<int> admitted(const std::vector<TrackedFrame::Member>& all,
                                     std::vector<TrackedFrame::Member>& members, Predicate isIn)
    {
        std::vector<int> places(all.size(), -1);
        for (std::size_t place = 0; place < all.size(); ++place) {
            if (isIn(place)) {
                places[place] = static_cast<int>(members.size());
                members.push_back(all[place]);
            }
        }
        return places;
    }

    const Skeleton& m_skeleton;
    const Settings& m_settings;
    MistakeLog& m_log;
    MistakeLog m_switchLog;
    std::vector<Tally*> m_tallies; ///< By joint.
    std::deque<ClearMatcher> m_trackers;
    Identities m_truthIdentities;
    Identities m_predictedIdentities;
    std::vector<Posed> m_truths;
    std::vector<Posed> m_predictions;
    std::vector<Neighbours> m_neighbours;
    std::vector<double> m_distances;
    bool m_hasGuessedHeads = false;
};

ClipTally tallyJoints(const EvaluatedClip& clip, int /*place*/, const Schema& schema, const Settings& settings)
{
    ClipTally result;
    Sides sides(clip, settings);
    const Skeleton skeleton = sides.shareSkeleton(schema, result.notes);
    MistakeLog log(clip.clip.id, settings.listsMistakes);
    JointMatcher matcher(skeleton, settings, log, result);
    const bool isHieve = settings.rules == Rules::Hieve;
    std::vector<Sides::OnFrame> frames = sides.frames();
    if (!isHieve && std::erase_if(frames, [](const Sides::OnFrame& now) { return now.truths.empty(); }) > 0) {
        result.notes.append(
            Tr::tr("These rules leave out the frames on which nobody is labelled, with their predictions."));
    }
    for (const Sides::OnFrame& now : frames) {
        matcher.add(now, sides.regionsOn(now.frame), isHieve ? frameWeightOf(now.truths, schema) : 1,
                    settings.task == Task::PoseTracking && (isHieve || &now != &frames.back()));
    }
    matcher.finish();
    if (matcher.hasGuessedHeads() && !isHieve) {
        result.notes.append(filled(Tr::tr("Where there is no head box, the head size is %1 of the person's diagonal. "
                                          "That is not comparable with PoseTrack's results."),
                                   QString::number(settings.hieve.headShare)));
    }
    std::erase_if(result.parts,
                  [](const auto& entry) { return entry.second.guesses.empty() && entry.second.truths[0] == 0; });
    result.mistakes = log.take();
    return result;
}

Metrics jointMetrics(Tallies tallies, bool /*isOverall*/, const Schema& /*schema*/, const Settings& settings)
{
    const auto precisions = [&](bool isWeighted) {
        std::array<std::optional<double>, headShares.size()> values;
        for (int bit = 0; bit < std::ssize(values); ++bit) {
            values.at(bit) = meanOver(tallies, [&](const Tally& tally) {
                return Curve(tally.guesses, tally.truths.at(isWeighted ? weightedTruths : 0), {bit, isWeighted}).area();
            });
        }
        return values;
    };
    const auto plain = precisions(false);
    if (settings.task == Task::PoseTracking) {
        const auto overJoints = [&](double (*measure)(const TrackCounts&)) {
            return meanOver(tallies, [&](const Tally& tally) { return measure(tally.tracking); });
        };
        TrackCounts all;
        for (const Tally* tally : tallies) {
            all += tally->truths[0] > 0 ? tally->tracking : TrackCounts();
        }
        return {
            {"MOTA", overJoints([](const TrackCounts& own) { return own.accuracy(); })},
            {"MOTP", overJoints([](const TrackCounts& own) { return own.similarity / std::max(1.0, own.matches); })},
            {"AP", plain[0]},
            {"IDSW", all.switches, Unit::Count},
            {"FP", all.predictions - all.matches, Unit::Count},
            {"FN", all.truths - all.matches, Unit::Count}};
    }
    Metrics metrics{{"AP", meanOf(plain)}};
    for (std::size_t bit = 0; bit < headShares.size(); ++bit) {
        metrics.append({nameAt("AP", headShares.at(bit)), plain.at(bit)});
    }
    return settings.rules == Rules::Hieve ? metrics << Metric{"w-AP", meanOf(precisions(true))} : metrics;
}

} // namespace

Scorer jointScorer()
{
    return {tallyJoints, jointMetrics, 0};
}

} // namespace kinemark
