#pragma once

#include "model/change.h"
#include "model/result.h"

namespace kinemark {

/// Makes `frame` a pose key. A pose with no placed joint removes the key instead.
Result<Change> setPose(const Annotations& clip, TrackId id, Frame frame, const Pose& pose);

/// Changes one joint of the pose on `frame`, which becomes a key. The other joints and the box stay.
Result<Change> setJoint(const Annotations& clip, TrackId id, Frame frame, JointIndex joint, const Keypoint& keypoint);

/// Visible becomes invisible and back. The joint keeps its place.
Result<Change> toggleJointVisible(const Annotations& clip, TrackId id, Frame frame, JointIndex joint);

} // namespace kinemark
