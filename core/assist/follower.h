#pragma once

#include "assist/box_tracker.h"
#include "assist/joint_carrier.h"
#include "assist/propagation.h"

namespace kinemark {

/// One person's run along a route, in one direction.
class Follower {
public:
    /// From the route's first box in that direction, to its end.
    Follower(const Route& route, Direction direction, bool stopsWhenUnsure);
    /// The run back from the last key that this one reached, if there is anything to be gained by it.
    std::optional<Follower> turned() const;

    bool willTurn() const { return m_turn != frameLimit && m_turn != m_start; }

    Frame start() const { return m_start; }
    Frame last() const { return m_last; }
    const Route& route() const { return *m_route; }
    std::optional<Ending> ending() const { return m_ending; }

    // For each frame from `start()`, in this order. All followers take each step before any takes the next.
    void search(const Sight& view);
    /// Empty on a frame that needs no tracking.
    std::optional<BoxTracker::Claim> claim;
    void yieldTo(std::span<const QRectF> others) { claim = m_tracker->claim(others); }
    void settle(const Sight& view, Frame frame, const Company& company);

    /// One for each frame from `start()`. On a key, it is what the tracker had found before it was corrected.
    const std::vector<Estimate>& estimates() const { return m_estimates; }
    /// The same for the frames that joints were carried to.
    const std::map<Frame, CarriedPose>& poses() const { return m_poses; }
    /// The key, if `frame` has one.
    Estimate settledOn(Frame frame) const;

private:
    /// Says whether the run ends before `frame`.
    bool stopsAt(const Sight& view, const Estimate& estimate);
    void meetKey(const Sight& view, Frame frame);
    void carryJoints(const Sight& view, Frame frame);
    void end(Ending ending);

    const Route* m_route;
    int m_sign;
    bool m_stopsWhenUnsure;
    Frame m_start;
    Frame m_last;
    Frame m_turn; ///< The last key of either kind.
    Estimate m_first;
    std::optional<BoxTracker> m_tracker;
    std::optional<BoxTracker> m_returning;
    std::optional<JointCarrier> m_carrier;
    std::vector<Estimate> m_estimates;
    std::map<Frame, CarriedPose> m_poses;
    double m_mostInside = 0;
    int m_hiddenFor = 0;
    std::optional<Ending> m_ending;
};

} // namespace kinemark
