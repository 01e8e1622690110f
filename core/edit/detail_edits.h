#pragma once

#include "model/change.h"
#include "model/result.h"
#include "model/schema.h"

namespace kinemark {

/// Poses follow into the label's skeleton, joint by joint by name. It is refused if that would lose a placed joint.
Result<Change> setLabel(const Annotations& clip, const Schema& schema, TrackId id, LabelId label);

/// `shown` is as the user gives it; empty for no value. One that goes by frame is set on `frames` alone.
Result<Change> setAttributeValue(const Annotations& clip, TrackId id, const Attribute& attribute, const QString& shown,
                                 FrameRange frames);
Result<Change> setAttributeValue(const Action& action, const Attribute& attribute, const QString& shown);

/// What "from this frame on" means for an attribute: until its value next changes.
FrameRange attributeReach(const Track& track, AttributeId attribute, Frame frame);

} // namespace kinemark
