#pragma once

#include "eval/tally.h"
#include "model/progress.h"

namespace kinemark {

struct Evaluation {
    struct Part {
        QString name;
        Metrics metrics;
        std::vector<std::pair<QPointF, double>> curve; ///< Recall, precision and the confidence there. Of a class.
        ClipId clip;                                   ///< Of a clip.
    };

    Settings settings;
    Metrics overall; ///< The headline figures come first.
    std::vector<Part> byClip;
    std::vector<Part> byClass;                     ///< For poses by PCKh, by joint.
    std::vector<std::pair<QPointF, double>> curve; ///< Of all classes together.
    std::vector<Mistake> mistakes;                 ///< The worst first, and last those that are only ignored.
    Confusion confusion;
    QStringList notes;        ///< All that was left out or assumed.
    bool isComparable = true; ///< With results of the official evaluator.

    std::optional<double> value(const QString& metric) const;
};

/// What is cancelled is incomplete.
Evaluation evaluate(std::span<const EvaluatedClip> clips, const Schema& schema, const Settings& settings,
                    const std::stop_token& stop = {});

} // namespace kinemark
