#pragma once

#include "model/change.h"
#include "model/result.h"

#include <set>

namespace kinemark {

struct Selection {
    std::optional<TrackId> person; ///< The one in hand: joints, tracking and the panel are theirs.
    QList<TrackId> others;         ///< Selected along with `person`.
    QList<JointIndex> joints;
    std::optional<ActionId> action;
    std::optional<RegionId> region;

    static Selection of(QList<TrackId> people);
    /// `person` first.
    QList<TrackId> people() const { return person ? QList{*person} + others : QList<TrackId>(); }
    bool includes(std::optional<TrackId> id) const { return id && (id == person || others.contains(*id)); }
    /// With `id` taken out if it is in, and else put in hand.
    Selection toggled(TrackId id) const;
    /// Without what is not in `labels`.
    Selection within(const Annotations& labels) const;
    bool operator==(const Selection&) const = default;
};

/// People whom the user has put aside, to get at the others in a crowd. It is no part of the project.
struct SetAside {
    std::set<TrackId> hidden;
    std::set<TrackId> locked;

    bool isPickable(TrackId id) const { return !hidden.contains(id) && !locked.contains(id); }
    /// Fails if they are locked.
    Result<> allows(const Track& track) const;
    /// Fails if `change` alters somebody who is locked.
    Result<> allows(const Change& change, const Annotations& labels) const;
};

} // namespace kinemark
