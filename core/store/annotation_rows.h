#pragma once

#include "model/change.h"
#include "store/database.h"
#include <functional>

namespace kinemark {

/// For reading only some of a layer.
struct ReadingPlan {
    /// Gets each person without keys, and the layer's revision at their last change. True if their keys need no
    /// reading.
    std::function<bool(Track&, std::int64_t revision)> fillIn;
    bool readsLoose = true;
    /// Then only the keys there and the next on either side, and no actions.
    std::optional<FrameRange> near;
};

Annotations readAnnotations(Database& database, LayerId layer, const ReadingPlan& plan = {});
QList<Action> readIntervals(Database& database, LayerId layer);
void writeChange(Database& database, LayerId layer, const Change& change);

} // namespace kinemark
