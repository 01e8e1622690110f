#pragma once

#include "model/change.h"
#include "model/result.h"
#include "model/schema.h"

namespace kinemark::testing {

inline constexpr TrackId walker{1};

inline FrameRange framesOf(int first, int last)
{
    return FrameRange::through(Frame{first}, Frame{last});
}

/// A 10 by 20 box at `x`.
Key<Box> boxAt(int frame, double x, Origin origin = Origin::Manual, Link next = Link::Linear);
/// Person 1, with the id `walker`.
Annotations clipWith(const QList<Key<Box>>& keys);
/// Empty where the walker has no box.
std::optional<double> xOf(const Annotations& clip, int frame);
/// 14 visible joints, the first at `x`.
Pose poseAt(double x);
const Schema& hieve();

/// Fails the test unless the change fits, and its inverse restores `clip`.
Annotations after(const Annotations& clip, const Result<Change>& change);

/// As if the tracker had found `boxes` on the frames next to `start`, in that order.
Result<Change> addTrackedBoxes(const Annotations& clip, TrackId id, Frame start, Direction direction,
                               const std::vector<Box>& boxes);

/// Some edit of `clip`, drawn from the running property test. It may be one that is refused.
Result<Change> anyEdit(const Annotations& clip, const Schema& schema);

/// What 40 such edits leave of an empty clip of 20 frames. Somebody is in it.
Annotations anyClip();
/// From 0 up to `end`, which is left out.
int anyBelow(qsizetype end);
const Track& anyTrack(const Annotations& clip);

/// "walking-alone 0–4", for each tube of a person by their number.
QStringList tubesText(const Annotations& clip, int number, const Schema& schema = hieve());

} // namespace kinemark::testing
