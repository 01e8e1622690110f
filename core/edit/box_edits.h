#pragma once

#include "model/change.h"
#include "model/result.h"

namespace kinemark {

/// A new person with the next free number.
Change addPerson(const Annotations& clip, TrackId id, LabelId label, Frame frame, const QRectF& area);

/// Removes a person with their boxes, poses and tubes.
Result<Change> deletePerson(const Annotations& clip, TrackId id);

/// Makes `frame` a key with this box. Beyond the last key it extends the track, unless the person was marked as gone.
/// The joints stay as they are, unless `pose` is given.
Result<Change> setBox(const Annotations& clip, TrackId id, Frame frame, const QRectF& area,
                      const std::optional<Pose>& pose = std::nullopt);

/// Removes the key that somebody placed on `frame`; else makes the box there such a key.
Result<Change> toggleKey(const Annotations& clip, TrackId id, Frame frame);

/// What "from here on" means for visibility: up to the next manual key, change of visibility, or gap.
FrameRange visibilityReach(const Track& track, Frame frame);
Result<Change> setVisible(const Annotations& clip, TrackId id, FrameRange frames, bool visible);

/// What "gone from here" means: up to the next key that somebody placed. Tracked boxes on the way go.
FrameRange absenceReach(const Track& track, Frame frame);
/// Removes the person's boxes, poses and tubes from `frames`, without moving any others.
///     K---------K   becomes   K--K   K--K
Result<Change> markGone(const Annotations& clip, TrackId id, FrameRange frames);
/// The same, but a person who has nothing outside `frames` is deleted.
Result<Change> deleteRange(const Annotations& clip, TrackId id, FrameRange frames);

/// The person is back on `frame`, where they were last seen, with the gap kept before it.
Result<Change> bringBack(const Annotations& clip, TrackId id, Frame frame);

/// The last frame that a tracker started on `frame` may write, short of anybody's keys and of gaps that they marked.
Frame trackingLimit(const Track& track, Frame frame, Direction direction, FrameRange clipFrames);
/// A class given to a lone box was meant "from here on", so its tube grows when `change` first gives the box further
/// frames.
Result<Change> withTubeContinued(const Annotations& clip, TrackId id, Result<Change> change);

} // namespace kinemark
