#pragma once

#include "model/change.h"
#include "model/result.h"
#include "model/schema.h"

namespace kinemark {

// Boxes, poses, tubes and the attributes that go by frame move together. No shape changes on any frame.

/// Two people exchange all that they have from `frame` on.
///     1: aaaabbbb   becomes   1: aaaaaaaa
///     2: bbbbaaaa             2: bbbbbbbb
Result<Change> swapPeople(const Annotations& clip, const Schema& schema, TrackId first, TrackId second, Frame frame);

/// What a person has from `frame` on becomes the new person `tail`, with an unused number.
Result<Change> splitPerson(const Annotations& clip, TrackId id, Frame frame, TrackId tail);

/// `Link::Linear` interpolates the boxes through a gap between the two.
/// Whoever appears first keeps their number, and their shapes on frames that both have.
Result<Change> mergePeople(const Annotations& clip, const Schema& schema, TrackId first, TrackId second, Link between);

/// The two in the order of appearance: the first is the one that a merge keeps.
std::pair<const Track*, const Track*> inOrderOfAppearance(const Track& first, const Track& second);

struct MergeCandidate {
    TrackId other;
    Frame earlierEnd; ///< Where the earlier of the two is last seen before the later one appears.
    Frame laterStart;
    int sharedFrames = 0;
};

/// Everybody with the same label, the likeliest to be the same person first: near in time and in place.
std::vector<MergeCandidate> mergeCandidates(const Annotations& clip, const Track& track);

/// If somebody has that number already, the two exchange numbers.
Result<Change> renumber(const Annotations& clip, TrackId id, PersonNumber number);

} // namespace kinemark
