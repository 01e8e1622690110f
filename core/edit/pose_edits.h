#pragma once

#include "model/change.h"
#include "model/result.h"
#include "model/schema.h"

namespace kinemark {

/// Makes `frame` a pose key of `track`, also in a stretch that is marked as having no pose.
void putPose(Track& track, Frame frame, const Pose& pose);

/// Makes `frame` a pose key. A pose with no placed joint removes the key instead.
Result<Change> setPose(const Annotations& clip, TrackId id, Frame frame, const Pose& pose);

/// These change some joints of the pose on `frame`, which becomes a key. The other joints and the box stay.
Result<Change> moveJoints(const Annotations& clip, TrackId id, Frame frame, const QList<JointIndex>& joints,
                          QPointF distance);
Result<Change> removeJoints(const Annotations& clip, TrackId id, Frame frame, const QList<JointIndex>& joints);
/// All become invisible if any is visible, and else visible. They keep their places.
Result<Change> toggleJointsVisible(const Annotations& clip, TrackId id, Frame frame, const QList<JointIndex>& joints);

/// Puts the skeleton's standing figure into the box.
Result<Change> dropTemplate(const Annotations& clip, const Schema& schema, TrackId id, Frame frame);
/// Puts the joints of the person's nearest other pose key into the box, moved and stretched with it.
Result<Change> borrowPose(const Annotations& clip, TrackId id, Frame frame);

/// Exchanges left and right on `frames`, and on no others.
Result<Change> swapSides(const Annotations& clip, const Schema& schema, TrackId id, FrameRange frames);

/// What "no pose from here" means: up to the next pose that somebody placed, or to the next gap.
FrameRange poselessReach(const Track& track, Frame frame);
/// Removes the poses from `frames`, and records that they are meant to have none. The boxes stay.
Result<Change> markPoseless(const Annotations& clip, TrackId id, FrameRange frames);
/// Takes that mark off from `frame` to its end.
Result<Change> endPoseless(const Annotations& clip, TrackId id, Frame frame);

} // namespace kinemark
