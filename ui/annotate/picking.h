#pragma once

#include "ui/viewer/tool.h"

namespace kinemark {

class Workspace;

/// What a press would take hold of.
struct Grip {
    TrackId person;
    std::optional<JointIndex> joint;
    Qt::Edges edges; ///< With neither a joint nor an edge, the whole box.

    Qt::CursorShape cursor() const;
    bool operator==(const Grip&) const = default;
};

/// The selected person's joints and edges come first, then the smallest box under the pointer.
std::optional<Grip> gripAt(const Workspace& workspace, const Pointer& pointer);

/// `box` with the gripped edges, or all of it, moved by `distance`. It never turns inside out.
QRectF dragged(QRectF box, Qt::Edges edges, QPointF distance);

} // namespace kinemark
