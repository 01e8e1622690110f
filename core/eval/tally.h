#pragma once

#include "eval/mistakes.h"
#include "report/report.h"

namespace kinemark {

// What the tasks have in common: each turns a clip into tallies, and tallies into metrics.

/// One prediction. Each bit of its masks stands for one of a task's thresholds.
struct Guess {
    double confidence = 0;
    std::uint32_t hits = 0;
    std::uint32_t ignored = 0;
    std::uint32_t repeats = 0; ///< It matches what a more confident one has taken.
    float weight = 1;
    std::int32_t clip = 0;
    std::uint8_t subset = 0;
    MistakeKind kind = MistakeKind::Ignored; ///< Ignored for a hit.
};

/// CLEAR's, Identity's and HOTA's. They add up over clips.
struct TrackCounts {
    static constexpr int alphaCount = 19;
    using ByAlpha = std::array<double, alphaCount>;

    double truths = 0;
    double predictions = 0;
    double matches = 0;
    double similarity = 0;
    double switches = 0;
    double switchesInGapped = 0;
    double fragments = 0;
    double mostlyTracked = 0;
    double partlyTracked = 0;
    double mostlyLost = 0;
    double identityMatches = 0;
    ByAlpha hotaMatches{};
    ByAlpha association{};
    ByAlpha localisation{};

    TrackCounts& operator+=(const TrackCounts& other);
    double accuracy() const { return (matches - (predictions - matches) - switches) / std::max(1.0, truths); }
};

/// Of one class, joint or label.
struct Tally {
    std::vector<Guess> guesses;     ///< By falling confidence, once they are ranked.
    std::array<double, 4> truths{}; ///< All; then by a task's own subsets, or by weight.
    std::map<std::int32_t, double> truthsByClip;
    TrackCounts tracking;

    Tally& operator+=(const Tally& other);
    void rank();
};

/// The precision and recall after each guess that counts.
class Curve {
public:
    struct Choice {
        int bit = 0;
        bool isWeighted = false;
        std::optional<std::uint8_t> subset;
    };

    Curve(std::span<const Guess> ranked, double truths, Choice choice);

    /// The area under the envelope, over all points.
    double area() const;
    /// COCO's: the mean of the envelope at 101 recalls.
    double sampledArea() const;
    double recall() const { return m_points.empty() ? 0 : m_points.back().x(); }
    double precision() const { return m_lastPrecision; }
    /// Up to about 100 points of the envelope, each with the confidence down to which it reaches.
    std::vector<std::pair<QPointF, double>> outline() const;

private:
    QList<QPointF> m_points; ///< Recall, and the best precision from there on. One for each hit.
    std::vector<double> m_confidences;
    double m_lastPrecision = 0;
};

struct Metric {
    QString name;
    std::optional<double> value; ///< Empty where there is nothing to measure.
    Unit unit = Unit::Share;
};
using Metrics = QList<Metric>;
using Tallies = std::span<const Tally* const>;

/// Of those that have a value.
std::optional<double> meanOf(std::span<const std::optional<double>> values);
/// Of `measure(tally)`, over the tallies that have any truth in `subset`.
std::optional<double> meanOver(Tallies tallies, const std::function<double(const Tally&)>& measure, int subset = 0);
/// "AP@0.5".
QString nameAt(const QString& name, double threshold);

/// True classes against predicted ones. No predicted class stands for a miss.
using Confusion = std::map<std::pair<ClassId, std::optional<ClassId>>, int>;

struct ClipTally {
    std::map<QString, Tally> parts;
    std::vector<Mistake> mistakes;
    Confusion confusion;
    QStringList notes;
};

struct Scorer {
    /// `place` is the clip's among all.
    ClipTally (*tally)(const EvaluatedClip& clip, int place, const Schema& schema, const Settings& settings);
    /// `isOverall` asks for the quirks that only make sense for all classes and clips together.
    Metrics (*metrics)(Tallies tallies, bool isOverall, const Schema& schema, const Settings& settings);
    std::optional<int> curveBit;
};

Scorer trackingScorer();
Scorer similarityScorer();
Scorer jointScorer();
Scorer frameActionScorer();
Scorer tubeScorer();
Scorer intervalScorer();

} // namespace kinemark
