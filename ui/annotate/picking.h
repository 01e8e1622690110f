#pragma once

#include "ui/viewer/tool.h"

namespace kinemark {

class Workspace;

/// What a press would take hold of: a person or an ignore region, or a part of one.
struct Grip {
    std::optional<TrackId> person;
    std::optional<JointIndex> joint;
    Qt::Edges edges; ///< With neither a joint nor an edge, the whole box.
    std::optional<RegionId> region;
    std::optional<qsizetype> corner;

    bool isWholePerson() const { return person && !joint && edges == Qt::Edges(); }
    Qt::CursorShape cursor() const;
    bool operator==(const Grip&) const = default;
};

/// The selection's joints, edges and corners come first, then the smallest box under the pointer, then a region's
/// outline. Hidden and locked people are passed over.
std::optional<Grip> gripAt(const Workspace& workspace, const Pointer& pointer);

/// The smallest first.
QList<TrackId> peopleAt(const Workspace& workspace, const Pointer& pointer);
/// Those who can be picked on this frame, by number, each with their box or else the bounds of their joints.
std::vector<std::pair<TrackId, QRectF>> pickablePeople(const Workspace& workspace);

} // namespace kinemark
