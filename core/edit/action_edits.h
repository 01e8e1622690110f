#pragma once

#include "model/change.h"
#include "model/result.h"
#include "model/schema.h"

namespace kinemark {

/// What "from this frame on" means for a class: to the end of the person's present action; else until their next
/// action starts or they leave.
FrameRange actionReach(const Annotations& clip, const Track& actor, Frame frame);

/// The same; but for a person who has only a first box, on an earlier frame, and no tube from it yet, it is from there
/// to `frame`.
FrameRange classReach(const Annotations& clip, const Track& actor, Frame frame);

/// Gives a person a class over `frames`. Their other actions yield, and touching ones of the class join it.
///     [ walking         ]   becomes   [ walking ][ running ][ walking ]
Result<Change> setTube(const Annotations& clip, const Schema& schema, TrackId actor, ClassId actionClass,
                       FrameRange frames);

/// Intervals may overlap, since several things can happen in a clip at once.
Change addInterval(const Schema& schema, ActionId id, ClassId actionClass, FrameRange frames);

/// A tube's neighbours yield as in `setTube`.
Result<Change> moveAction(const Annotations& clip, const Schema& schema, ActionId id, FrameRange frames);
Result<Change> reclassAction(const Annotations& clip, const Schema& schema, ActionId id, ClassId actionClass);

Result<Change> deleteAction(const Annotations& clip, const Schema& schema, ActionId id);

/// The second part starts on `frame`, and gets the id `second`.
Result<Change> splitAction(const Annotations& clip, const Schema& schema, ActionId id, Frame frame, ActionId second);
/// Lets an action run on through the person's next one, or an interval through the next of its class.
Result<Change> joinWithNext(const Annotations& clip, const Schema& schema, ActionId id);

} // namespace kinemark
