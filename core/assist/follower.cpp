#include "assist/follower.h"

namespace kinemark {
namespace {

/// After so many frames out of sight, a person is lost.
constexpr int longestCoasting = 60;

/// Files hold boxes of no size, and far outside.
Box trackable(const Box& box)
{
    return Box::around(boxAround(box.rect().center(), box.rect().normalized().size().expandedTo({3, 3})), box.visible);
}

} // namespace

Follower::Follower(const Route& route, Direction direction, bool stopsWhenUnsure)
    : m_route(&route), m_sign(signOf(direction)), m_stopsWhenUnsure(stopsWhenUnsure)
{
    FrameRange keys = FrameRange::through(route.boxes.begin()->first, route.boxes.rbegin()->first);
    m_start = m_sign > 0 ? keys.first : keys.last();
    m_last = m_sign > 0 ? route.frames.last() : route.frames.first;
    if (!route.poseFrames.isEmpty() && !route.poses.empty()) {
        keys = keys.united(FrameRange::through(route.poses.begin()->first, route.poses.rbegin()->first));
    }
    m_turn = m_sign > 0 ? keys.last() : keys.first;
    m_first = Estimate::given(trackable(route.boxes.at(m_start)));
}

std::optional<Follower> Follower::turned() const
{
    Follower back(*m_route, m_sign > 0 ? Direction::Backward : Direction::Forward, false);
    if (m_turn == back.m_last || std::abs(m_turn - m_start) >= std::ssize(m_estimates)) {
        return std::nullopt;
    }
    back.m_start = m_turn;
    back.m_turn = frameLimit;
    back.m_first = settledOn(m_turn);
    back.m_tracker = m_returning;
    return back;
}

Estimate Follower::settledOn(Frame frame) const
{
    const auto key = m_route->boxes.find(frame);
    return key != m_route->boxes.end() ? Estimate::given(trackable(key->second))
                                       : m_estimates.at(std::abs(frame - m_start));
}

void Follower::search(const Sight& view)
{
    claim.reset();
    if (m_tracker && !m_estimates.empty()) {
        m_tracker->search(view);
        claim = m_tracker->claim();
    }
}

void Follower::end(Ending ending)
{
    m_ending = ending;
    m_tracker.reset();
    m_carrier.reset();
    // Coasting that found nobody again was only a guess.
    for (; ending != Ending::Reached && m_hiddenFor > 0; --m_hiddenFor) {
        m_poses.erase(m_start + m_sign * static_cast<int>(m_estimates.size() - 1));
        m_estimates.pop_back();
    }
}

bool Follower::stopsAt(const Sight& view, const Estimate& estimate)
{
    const QRectF inside = estimate.box & view.scene.bounds();
    const double share = inside.width() * inside.height() / (estimate.box.width() * estimate.box.height());
    m_mostInside = std::max(m_mostInside, share);
    if (!m_stopsWhenUnsure || m_estimates.empty()) {
        return false;
    }
    if (view.camera.isCut) {
        end(Ending::Cut);
    } else if (share <= m_mostInside / 2) {
        // Somebody who is half out of the picture matches poorly too. One who has coasted far was lost on the way.
        const QRectF seen =
            m_estimates[m_estimates.size() - 1 - std::min<std::size_t>(m_hiddenFor, m_estimates.size() - 1)].box;
        const bool isNear = (seen.center() - estimate.box.center()).manhattanLength() < seen.width();
        m_hiddenFor = isNear ? 0 : m_hiddenFor;
        end(m_hiddenFor == 0 ? Ending::LeftPicture : Ending::Lost);
    } else if (estimate.isHidden && m_hiddenFor >= longestCoasting) {
        end(Ending::Lost);
    }
    return m_ending.has_value();
}

void Follower::meetKey(const Sight& view, Frame frame)
{
    const auto isFree = [&](Frame later) { return m_route->frames.contains(later) && !m_route->boxes.contains(later); };
    // Among keys nothing is tracked, except for the last step before free frames, which gives the speed.
    const bool isNeeded = isFree(frame + m_sign) || isFree(frame + 2 * m_sign);
    const Estimate here = settledOn(frame);
    if (!m_tracker && isNeeded) {
        m_tracker.emplace(view, here.box);
    } else if (claim && m_route->boxes.contains(frame)) {
        m_tracker->correct(view, here.box, here.isHidden);
    }
    if (frame == m_turn && m_tracker) {
        m_returning = m_tracker->turned();
    }
    if (!isNeeded && !isFree(frame)) {
        m_tracker.reset();
    }
}

void Follower::carryJoints(const Sight& view, Frame frame)
{
    const Estimate here = settledOn(frame);
    if (m_carrier) {
        m_poses.emplace(frame, m_carrier->carry(view.scene, here));
    }
    const Frame next = frame + m_sign;
    const auto key = m_route->poses.find(frame);
    if (key != m_route->poses.end() || (!m_route->poseFrames.contains(next) && !m_route->poses.contains(next))) {
        m_carrier.reset();
    }
    if (key != m_route->poses.end() && key->second.isSeen() && m_route->poseFrames.contains(next) &&
        !m_route->poses.contains(next)) {
        const bool hasGoal = m_sign > 0 ? std::next(key) != m_route->poses.end() : key != m_route->poses.begin();
        m_carrier.emplace(view.scene, here.box, key->second, m_route->skeleton, hasGoal);
    }
}

void Follower::settle(const Sight& view, Frame frame, const Company& company)
{
    const bool isKey = m_route->boxes.contains(frame);
    Estimate estimate = m_estimates.empty() || !isKey ? m_first : settledOn(frame);
    if (claim) {
        estimate = m_tracker->settle(view, *claim, company);
    }
    if ((!isKey || m_estimates.empty()) && stopsAt(view, estimate)) {
        return;
    }
    m_hiddenFor = estimate.isHidden && !isKey ? m_hiddenFor + 1 : 0;
    m_estimates.push_back(estimate);
    meetKey(view, frame);
    carryJoints(view, frame);
    if (frame == m_last) {
        end(Ending::Reached);
    }
}

} // namespace kinemark
