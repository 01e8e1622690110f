#include "video/decode_plan.h"

namespace kinemark {
namespace {

constexpr int longestLead = 32;
constexpr int longestStretch = 128;
constexpr int jumpLead = 4;

} // namespace

DecodePlan::DecodePlan(const Outlook& outlook, FrameRange available, int capacity)
    : m_outlook(outlook), m_available(available), m_capacity(capacity)
{
    if (outlook.loop && outlook.loop->contains(outlook.frame)) {
        m_loop = *outlook.loop;
    }
}

std::optional<Frame> DecodePlan::along(int steps) const
{
    Frame frame = m_outlook.frame + steps;
    if (const int length = m_loop.length(); length > 0) {
        frame = m_loop.first + ((frame - m_loop.first) % length + length) % length;
    }
    return m_available.contains(frame) ? std::optional(frame) : std::nullopt;
}

FrameRange DecodePlan::missingAhead(int reach, const IsCached& isCached) const
{
    for (int steps = 0; steps <= reach; ++steps) {
        if (const auto frame = along(steps); frame && !isCached(*frame)) {
            return FrameRange::only(*frame);
        }
    }
    return {};
}

FrameRange DecodePlan::missingBehind(int reach, int stretch, const IsCached& isCached) const
{
    for (int steps = 0; steps <= reach; ++steps) {
        if (const auto last = along(-steps); last && !isCached(*last)) {
            const Frame floor = m_loop.isEmpty() ? m_available.first : m_loop.first;
            FrameRange missing = FrameRange::only(*last);
            while (missing.length() < stretch && missing.first > floor && !isCached(missing.first - 1)) {
                missing.first = missing.first - 1;
            }
            return missing;
        }
    }
    return {};
}

FrameRange DecodePlan::nextStretch(const IsCached& isCached) const
{
    const int lead = std::min(longestLead, m_capacity / 8);
    const int stretch = std::clamp(m_capacity * 2 / 5, 1, longestStretch);
    const bool backward = m_outlook.direction == Direction::Backward;
    // The frame itself comes first and alone, which lets the reader leave most pictures out on the way.
    FrameRange missing = backward && m_outlook.isPlaying ? FrameRange{} : missingAhead(0, isCached);
    if (missing.isEmpty()) {
        missing = backward ? missingBehind(stretch, stretch, isCached) : missingAhead(lead, isCached);
    }
    if (missing.isEmpty() && !m_outlook.isPlaying) {
        missing = backward ? missingAhead(lead / 2, isCached) : missingBehind(lead / 2, lead, isCached);
    }
    if (const auto jump = m_outlook.nextJump;
        missing.isEmpty() && jump && m_capacity >= 8 * jumpLead && !isCached(*jump)) {
        missing = m_available.intersected({*jump, *jump + jumpLead});
    }
    return missing;
}

int DecodePlan::remoteness(Frame frame) const
{
    if (m_outlook.nextJump && FrameRange{*m_outlook.nextJump, *m_outlook.nextJump + jumpLead}.contains(frame) &&
        m_capacity >= 8 * jumpLead) {
        return 0;
    }
    const int steps = (frame - m_outlook.frame) * signOf(m_outlook.direction);
    // What lies on the way is needed before what was left behind; backwards it is also far dearer to get again.
    const int behindWeight = m_outlook.direction == Direction::Backward ? 16 : 1;
    const int straight = steps >= 0 ? steps : -steps * behindWeight;
    return m_loop.contains(frame) && steps < 0 ? std::min(straight, steps + m_loop.length()) : straight;
}

} // namespace kinemark
