#pragma once

#include "model/catalog.h"
#include "model/clock.h"
#include "model/result.h"

namespace kinemark {

/// One view of a recording, with what is needed to compare it with the others.
struct TimedView {
    Clip clip;
    QList<Action> intervals;
    Clock clock = Clock::steady(clip.framesPerSecond);

    Alignment alignment() const { return clip.view.alignment.value_or(Alignment()); }
    /// When the frame starts, in the recording's seconds.
    double momentOf(Frame frame) const;
    /// The nearest. It lies before frame 0 or past the end if this view did not film that moment.
    Frame frameAt(double moment) const;
    Frame frameFor(const TimedView& other, Frame frame) const { return frameAt(other.momentOf(frame)); }
    /// At least one frame.
    FrameRange framesFor(const TimedView& other, FrameRange frames) const;
    /// With no end, if it is only labels.
    FrameRange filmed() const { return clip.hasFootage() ? clip.frames() : FrameRange::everything(); }
};

/// By name.
using Recording = std::vector<TimedView>;

/// Of the view that offsets are given from: M, as in PKU-MMD, or else the middle one.
std::size_t referencePlace(const Recording& views);
/// The number of views if it is not there.
std::size_t placeAmong(ClipId clip, const Recording& views);

/// An alignment as people read it.
struct Offset {
    int frames = 0;   ///< The view's frame at the reference's frame 0.
    double speed = 1; ///< The view's seconds for each of the reference's. Below 1 if it dropped frames.
    int tieCount = 1; ///< With more than two, the speed varies on the way.
};

Offset offsetOf(const TimedView& view, const TimedView& reference);
/// The inverse of `offsetOf`, at one speed throughout.
Alignment alignmentFor(const TimedView& view, const TimedView& reference, Offset offset);
/// By hand. The reference counts as aligned from then on.
void setOffset(TimedView& view, TimedView& reference, Offset offset);
/// "+46 frames", and the speed if that differs.
QString describe(Offset offset);

/// A frame of one view.
struct ViewFrame {
    std::size_t view = 0; ///< Its place in the recording.
    Frame frame;
};

enum class Fit {
    Shift,  ///< The view keeps its overall speed.
    Stretch ///< The view keeps the moments that it was tied at before, and changes its speed between them.
};

/// Makes the two frames one moment. The view of `second` moves, unless only that is aligned, or both are and it is the
/// reference. The first match of a recording must be with its reference.
Result<> alignOnMoment(Recording& views, ViewFrame first, ViewFrame second, Fit fit);

/// Those of `labels` that have no actor.
QList<Action> intervalsOf(const Annotations& labels);

} // namespace kinemark
