#pragma once

#include "model/team_records.h"

namespace kinemark {

/// Takes the scores and decisions that break the protocol out of `arriving`, which follow `known` in one clip. Gives
/// the cause for each. `lowestPass` is the lowest score that has ever passed here.
QStringList refuseVerdicts(std::vector<ClipEvent>& arriving, std::span<const ReviewEvent> known, const Catalog& catalog,
                           int lowestPass);

} // namespace kinemark
