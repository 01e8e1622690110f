#pragma once

#include "eval/evaluation.h"

namespace kinemark {

struct LayerEvaluation {
    QString name;
    std::shared_ptr<const Evaluation> evaluation;
    Ink ink = Ink::Blue;
};

/// Which mistakes to list. What is empty lets all through.
struct MistakeFilter {
    std::optional<MistakeKind> kind;
    QString part;
    std::optional<ClipId> clip;
    std::optional<double> leastConfidence;
    std::optional<std::pair<ClassId, std::optional<ClassId>>> confusion;

    bool passes(const Mistake& mistake) const;
    bool operator==(const MistakeFilter&) const = default;
};

/// Some layers' results for one task, side by side.
struct EvaluationReport {
    /// The mistakes behind a part of a chart or a row of a table.
    struct Link {
        qsizetype layer = 0;
        MistakeFilter filter;
    };

    Report report;
    std::vector<std::function<Link(qsizetype series, qsizetype index)>> chartLinks; ///< One for each chart.
    std::map<QString, std::vector<Link>> rowLinks;                                  ///< By the table's keyword.
};

/// `layers` is not empty. The curves are those of the class or joint `curvePart`; else of all together.
EvaluationReport reportOf(const std::vector<LayerEvaluation>& layers, const Schema& schema,
                          const QString& curvePart = {});
/// "Tracking, by the rules of MOT17".
QString titleOf(const Settings& settings);
/// The first `most`, of those that are mistakes.
Table mistakeTable(std::span<const Mistake> mistakes, qsizetype most, const Schema& schema,
                   std::span<const EvaluatedClip> clips);

} // namespace kinemark
