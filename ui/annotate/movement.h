#pragma once

#include "model/change.h"
#include "model/result.h"
#include "ui/workspace/selection.h"

namespace kinemark {

/// What a drag or the nudging keys do to a selection.
struct Movement {
    Selection selection;
    Frame frame;
    Qt::Edges edges;                 ///< Of the boxes; none for moving them whole.
    std::optional<qsizetype> corner; ///< Of the region; none for moving it whole.
    bool takesJoints = false;        ///< The joints move along with the boxes.
    bool togglesVisibility = false;  ///< Of the joints.
    QPointF distance;

    /// Moves the region; else the selected joints; else the boxes of all selected people.
    Result<Change> change(const Annotations& labels) const;
};

} // namespace kinemark
