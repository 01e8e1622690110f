#pragma once

#include "model/frame_set.h"
#include "model/team_records.h"
#include <map>
#include <set>

namespace kinemark {

using PartReach = std::map<Part, FrameSet>;
/// Touches, gathered by unit. People come before actions.
using Reach = std::map<MergeUnit, PartReach>;

Reach reachOf(const Touches& touches);
std::set<MergeUnit> unitsOf(const Touches& touches);
/// Their frames, if they are about nothing but keys.
std::optional<FrameRange> keyFramesOf(const Touches& touches);
/// Without the edits that were undone before anything else came between.
Touches lastingTouchesOf(std::span<const Entry> entries);

std::set<UserId> authorsOf(const Records& records);

bool hasUnit(const Annotations& labels, MergeUnit unit);
/// Where the two differ in that part, within `frames`. Both have the unit.
FrameSet differencesIn(const Annotations& first, const Annotations& second, Part part, std::int64_t id,
                       const FrameSet& frames);

/// Labels while units are put in and taken out in any order, at a cost that does not grow with their number.
class LabelDraft {
public:
    explicit LabelDraft(const Annotations& labels);

    /// Makes the unit as it is in `source`, which may lack it.
    void takeWhole(MergeUnit unit, const Annotations& source);
    /// Both have the unit.
    void takePart(Part part, std::int64_t id, const FrameSet& frames, const Annotations& source);
    Annotations labels() const;

    std::map<TrackId, Track> tracks;
    std::map<ActionId, Action> actions;

private:
    std::map<RegionId, IgnoreRegion> m_regions;
    Annotations m_loose;
};

/// `labels` with what `source` has wherever `touches` reach.
Annotations overlaid(const Annotations& labels, const Annotations& source, const Touches& touches);
/// As little of `labels` as serves as the source for that.
Annotations piecesOf(const Annotations& labels, const Touches& touches);

} // namespace kinemark
