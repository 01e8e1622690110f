#pragma once

#include "model/change.h"
#include "model/result.h"
#include "model/schema.h"

namespace kinemark {

/// `actions` with the tubes of `actor` cut out of `frames`.
QList<Action> withoutTubesIn(const QList<Action>& actions, TrackId actor, FrameRange frames);

/// What "from this frame on" means for a class: to the end of the person's present action; else until their next
/// action starts or they leave.
FrameRange actionReach(const Annotations& clip, const Track& actor, Frame frame);

/// Gives a person a class over `frames`. Their other actions yield, and touching ones of the class join it.
///     [ walking         ]   becomes   [ walking ][ running ][ walking ]
Result<Change> setTube(const Annotations& clip, const Schema& schema, TrackId actor, ClassId actionClass,
                       FrameRange frames);

/// Intervals may overlap, since several things can happen in a clip at once.
Change addInterval(const Schema& schema, ActionId id, ClassId actionClass, FrameRange frames);

/// Gives an action another class or other frames. A tube's neighbours yield as in `setTube`.
Result<Change> reviseAction(const Annotations& clip, const Schema& schema, const Action& revised);

Result<Change> deleteAction(const Annotations& clip, const Schema& schema, ActionId id);

} // namespace kinemark
