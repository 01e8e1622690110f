#pragma once

#include "eval/mistakes.h"
#include "model/change.h"
#include "model/result.h"

namespace kinemark {

/// Predictions that are on offer as labels. What is accepted loses its confidence, and takes the project's own
/// skeleton.
struct Proposals {
    const Annotations& predicted;
    const Schema& schema;
    std::optional<double> leastConfidence;
};

/// One box with its pose. It replaces the shape of the person whom it lies on; else it goes to the person who was made
/// from the same track or whom that follows, or to a new one.
Result<Change> acceptShape(const Annotations& labels, const Proposals& proposals, const Subject& subject, Frame frame);
/// An interval, or a track with its tubes: as a new person, or on the frames that the person whom it lies on lacks.
Result<Change> acceptWhole(const Annotations& labels, const Proposals& proposals, const Subject& subject);
/// All that the labels do not have yet.
Result<Change> acceptAll(const Annotations& labels, const Proposals& proposals);

} // namespace kinemark
