#include "eval/sides.h"
#include "eval/tally.h"
#include "stats/profile.h"
#include <cmath>
#include <numbers>

namespace kinemark {
namespace {

// Bits 0 to 9 are the thresholds for all sizes, the next ten for medium people and the last ten for large ones.
constexpr int thresholdCount = 10;
constexpr std::array<std::pair<double, double>, 3> areaRanges{{{0, 1e10}, {32 * 32, 96 * 96}, {96 * 96, 1e10}}};
constexpr std::size_t mostPredictions = 20;

double sigmaOf(const Joint& joint)
{
    for (const auto& [part, sigma] :
         {std::pair("nose", 0.026), std::pair("eye", 0.025), std::pair("ear", 0.035), std::pair("elbow", 0.072),
          std::pair("wrist", 0.062), std::pair("hip", 0.107), std::pair("knee", 0.087), std::pair("ankle", 0.089)}) {
        if (joint.name.contains(part, Qt::CaseInsensitive)) {
            return sigma;
        }
    }
    // The shoulders', which CrowdPose also gives the head and the neck.
    return 0.079;
}

struct Labelled {
    const Instance* person = nullptr;
    double area = 0;
    bool isCrowd = false;
    bool isIgnored = false;
};

Labelled labelledOf(const Instance& truth, Rules rules)
{
    constexpr double filledShare = 0.53;
    const Extras& extras = truth.key.extras;
    const double estimate = filledShare * truth.area().width() * truth.area().height();
    const bool isCrowd = extras.value(ExtraName::IsCrowd).value_or(0) != 0;
    const double joints =
        extras.value(ExtraName::JointCount).value_or(std::ranges::count_if(truth.pose.joints, &Keypoint::isPlaced));
    return {&truth, rules == Rules::CrowdPose ? estimate : extras.value(ExtraName::Area).value_or(estimate), isCrowd,
            isCrowd || joints == 0};
}

/// Matches one image's predictions of one label.
class ImageMatcher {
public:
    ImageMatcher(const Skeleton& skeleton, const Settings& settings, MistakeLog& log)
        : m_skeleton(skeleton), m_settings(settings), m_log(log)
    {
        std::ranges::transform(skeleton.joints, std::back_inserter(m_spreads),
                               [](const Joint& joint) { return 8 * sigmaOf(joint) * sigmaOf(joint); });
    }

    void match(std::vector<Labelled> truths, std::vector<const Instance*> predictions, std::uint8_t subset,
               const QString& part, Tally& tally)
    {
        std::ranges::stable_sort(predictions, std::greater(),
                                 [](const Instance* each) { return each->key.confidence; });
        for (; predictions.size() > mostPredictions; predictions.pop_back()) {
            m_log.add(mistakeAbout(MistakeKind::Ignored, nullptr, predictions.back(), {}));
            ++m_cutCount;
        }
        m_truths = std::move(truths);
        m_predictions = std::move(predictions);
        m_similarities.clear();
        for (const Instance* predicted : m_predictions) {
            tally.guesses.push_back({.confidence = predicted->key.confidence.value_or(1), .subset = subset});
            std::ranges::transform(m_truths, std::back_inserter(m_similarities),
                                   [&](const Labelled& truth) { return similarityOf(truth, predicted->pose); });
        }
        const std::span<Guess> guesses = std::span(tally.guesses).last(m_predictions.size());
        for (int range = 0; range < (m_settings.rules == Rules::Coco ? 3 : 1); ++range) {
            const auto counted = static_cast<double>(chooseRange(range));
            tally.truths.at(range) += counted;
            tally.truths.at(subset) += subset > 0 ? counted : 0;
            for (int threshold = 0; threshold < thresholdCount; ++threshold) {
                matchAt(range, threshold, guesses);
                if (range + threshold == 0 && m_log.isWanted()) {
                    listMistakes(part);
                }
            }
        }
    }

    int cutCount() const { return m_cutCount; }

private:
    /// 0 for the same place.
    double errorOf(const Labelled& truth, JointIndex joint, QPointF shift) const
    {
        return QPointF::dotProduct(shift, shift) / m_spreads[joint] /
               (truth.area + std::numeric_limits<double>::epsilon());
    }

    double similarityOf(const Labelled& truth, const Pose& pose) const
    {
        // Beyond this a joint adds less than rounding does.
        constexpr double hopeless = 40;
        const Pose& labelled = truth.person->pose;
        const bool hasJoints = std::ranges::any_of(labelled.joints, &Keypoint::isPlaced);
        const QRectF box = truth.person->key.shape.rect();
        double sum = 0;
        int count = 0;
        for (JointIndex joint = 0; joint < std::ssize(m_spreads); ++joint) {
            const QPointF point = pose.at(joint).point();
            // A person without joints is anywhere in three times their box.
            const QPointF goal =
                hasJoints ? labelled.at(joint).point()
                          : QPointF(std::max(box.x() - box.width(), std::min(point.x(), box.right() + box.width())),
                                    std::max(box.y() - box.height(), std::min(point.y(), box.bottom() + box.height())));
            if (!hasJoints || labelled.at(joint).isPlaced()) {
                const double error = errorOf(truth, joint, point - goal);
                sum += error < hopeless ? std::exp(-error) : 0;
                ++count;
            }
        }
        return count > 0 ? sum / count : 0;
    }

    /// Gives the number of truths that count.
    std::ptrdiff_t chooseRange(int range)
    {
        m_isOut.clear();
        for (const Labelled& truth : m_truths) {
            m_isOut.push_back(truth.isIgnored || truth.area < areaRanges.at(range).first ||
                              truth.area > areaRanges.at(range).second);
        }
        return std::count(m_isOut.begin(), m_isOut.end(), false);
    }

    /// The best free one that counts; else the best free one that does not.
    int bestFor(std::size_t prediction, double least) const
    {
        for (const bool isOut : {false, true}) {
            int best = -1;
            double similarity = least;
            for (std::size_t truth = 0; truth < m_truths.size(); ++truth) {
                const double own = m_similarities[prediction * m_truths.size() + truth];
                if (own >= similarity && m_isOut[truth] == isOut && (!m_isTaken[truth] || m_truths[truth].isCrowd)) {
                    similarity = own;
                    best = static_cast<int>(truth);
                }
            }
            if (best >= 0) {
                return best;
            }
        }
        return -1;
    }

    void matchAt(int range, int threshold, std::span<Guess> guesses)
    {
        const std::uint32_t mask = 1U << (range * thresholdCount + threshold);
        m_isTaken.assign(m_truths.size(), false);
        m_matches.clear();
        for (std::size_t place = 0; place < guesses.size(); ++place) {
            const int best = m_matches.emplace_back(bestFor(place, 0.5 + 0.05 * threshold));
            if (best >= 0) {
                m_isTaken[best] = true;
                (m_isOut[best] ? guesses[place].ignored : guesses[place].hits) |= mask;
            } else if (const double area = range > 0 ? areaOf(*m_predictions[place]) : 0;
                       area < areaRanges.at(range).first || area > areaRanges.at(range).second) {
                guesses[place].ignored |= mask;
            }
        }
    }

    /// COCO's evaluator also counts the joints that are left at the origin.
    static double areaOf(const Instance& predicted)
    {
        QRectF area = predicted.area();
        if (!predicted.hasBox && !std::ranges::all_of(predicted.pose.joints, &Keypoint::isPlaced)) {
            area = QPolygonF({area.topLeft(), area.bottomRight(), QPointF()}).boundingRect();
        }
        return area.width() * area.height();
    }

    void listWorstJoint(const Labelled& truth, const Instance& predicted)
    {
        // Where a joint's own similarity falls under a half.
        double worst = std::numbers::ln2;
        std::optional<Mistake> found;
        for (JointIndex joint = 0; joint < std::ssize(m_spreads); ++joint) {
            const QPointF shift = predicted.pose.at(joint).point() - truth.person->pose.at(joint).point();
            if (const double error = errorOf(truth, joint, shift);
                error > worst && truth.person->pose.at(joint).isPlaced() && predicted.pose.at(joint).isPlaced()) {
                worst = error;
                found = mistakeAbout(MistakeKind::Joint, truth.person, &predicted, m_skeleton.joints[joint].name);
                found->size = std::hypot(shift.x(), shift.y());
                found->weight = error / (error + 10);
            }
        }
        if (found) {
            m_log.add(std::move(*found));
        }
    }

    void listMistakes(const QString& part)
    {
        for (std::size_t place = 0; place < m_matches.size(); ++place) {
            if (const int best = m_matches[place]; best >= 0 && !m_isOut[best]) {
                listWorstJoint(m_truths[best], *m_predictions[place]);
            } else {
                m_log.add(mistakeAbout(best >= 0 ? MistakeKind::Ignored : MistakeKind::False, nullptr,
                                       m_predictions[place], part));
            }
        }
        for (std::size_t truth = 0; truth < m_truths.size(); ++truth) {
            if (m_isOut[truth] || !m_isTaken[truth]) {
                m_log.add(mistakeAbout(m_isOut[truth] ? MistakeKind::Ignored : MistakeKind::Missed,
                                       m_truths[truth].person, nullptr, part));
            }
        }
    }

    const Skeleton& m_skeleton;
    const Settings& m_settings;
    MistakeLog& m_log;
    std::vector<double> m_spreads;
    std::vector<Labelled> m_truths;
    std::vector<const Instance*> m_predictions;
    std::vector<double> m_similarities; ///< A row for each prediction.
    std::vector<bool> m_isOut;
    std::vector<bool> m_isTaken;
    std::vector<int> m_matches;
    int m_cutCount = 0;
};

/// 1 to 3 for CrowdPose's easy, medium and hard images.
std::uint8_t crowdSubsetOf(const Image* image, Sides::Some people)
{
    const auto given = image != nullptr ? image->extras.value(ExtraName::CrowdIndex) : std::nullopt;
    const double index = given ? *given : crowdIndexOf(people).value_or(0);
    return 1 + (index >= 0.2 ? 1 : 0) + (index >= 0.8 ? 1 : 0);
}

ClipTally tallySimilarities(const EvaluatedClip& clip, int /*place*/, const Schema& schema, const Settings& settings)
{
    ClipTally result;
    Sides sides(clip, settings);
    const Skeleton skeleton = sides.shareSkeleton(schema, result.notes);
    MistakeLog log(clip.clip.id, settings.listsMistakes);
    ImageMatcher matcher(skeleton, settings, log);
    std::map<LabelId, QString> names;
    for (const ObjectLabel& label : schema.labels) {
        names[label.id] = nameInFiles(label);
    }
    std::vector<Sides::OnFrame> frames = sides.frames();
    // Equal scores rank by their images' ids.
    std::ranges::stable_sort(frames, {}, [&](const Sides::OnFrame& each) {
        const Image* image = findRow(clip.truth.images, each.frame);
        return image != nullptr ? image->id : std::nullopt;
    });
    for (const Sides::OnFrame& now : frames) {
        std::map<QString, std::pair<std::vector<Labelled>, std::vector<const Instance*>>> byLabel;
        for (const Instance& truth : now.truths) {
            byLabel[names[truth.label]].first.push_back(labelledOf(truth, settings.rules));
        }
        for (const Instance& predicted : now.predictions) {
            if (predicted.pose.isSeen()) {
                byLabel[names[predicted.label]].second.push_back(&predicted);
            }
        }
        const std::uint8_t subset =
            settings.rules == Rules::CrowdPose ? crowdSubsetOf(findRow(clip.truth.images, now.frame), now.truths) : 0;
        for (auto& [name, both] : byLabel) {
            matcher.match(std::move(both.first), std::move(both.second), subset, name, result.parts[name]);
        }
    }
    if (matcher.cutCount() > 0) {
        result.notes.append(Tr::tr(
            "These rules score only the 20 most confident predictions of a picture, and some pictures have more."));
    }
    result.mistakes = log.take();
    return result;
}

Metrics similarityMetrics(Tallies tallies, bool /*isOverall*/, const Schema& /*schema*/, const Settings& settings)
{
    const bool isCoco = settings.rules == Rules::Coco;
    using Values = std::array<std::optional<double>, thresholdCount>;
    // Precisions, then recalls.
    const auto measure = [&](int subset) {
        std::pair<Values, Values> found;
        for (int threshold = 0; threshold < thresholdCount; ++threshold) {
            const Curve::Choice choice{.bit = threshold + (isCoco ? subset * thresholdCount : 0),
                                       .subset =
                                           isCoco || subset == 0 ? std::nullopt : std::optional<std::uint8_t>(subset)};
            std::vector<std::optional<double>> recalls;
            found.first.at(threshold) = meanOver(
                tallies,
                [&](const Tally& tally) {
                    const Curve curve(tally.guesses, tally.truths.at(subset), choice);
                    recalls.emplace_back(curve.recall());
                    return curve.sampledArea();
                },
                subset);
            found.second.at(threshold) = meanOf(recalls);
        }
        return found;
    };
    const auto all = measure(0);
    Metrics metrics{{"AP", meanOf(all.first)},  {"AP@0.5", all.first[0]},  {"AP@0.75", all.first[5]},
                    {"AR", meanOf(all.second)}, {"AR@0.5", all.second[0]}, {"AR@0.75", all.second[5]}};
    int subset = 0;
    for (const QString& ending : isCoco ? QStringList{"m", "l"} : QStringList{"-easy", "-medium", "-hard"}) {
        const auto own = measure(++subset);
        metrics.append({"AP" + ending, meanOf(own.first)});
        if (isCoco) {
            metrics.append({"AR" + ending, meanOf(own.second)});
        }
    }
    return metrics;
}

} // namespace

Scorer similarityScorer()
{
    return {tallySimilarities, similarityMetrics, 0};
}

} // namespace kinemark
