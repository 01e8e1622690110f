#include "ui/timeline/end_drag.h"

#include "edit/action_edits.h"
#include "edit/region_edits.h"

namespace kinemark {

EndDrag::EndDrag(Workspace& workspace, FrameRange frames, Direction end, std::vector<FrameRange> near)
    : m_workspace(workspace), m_dragged(workspace.selection()), m_frames(frames), m_end(end),
      m_snapFrames{workspace.player().playhead()}
{
    if (const auto marked = workspace.markedRange()) {
        near.push_back(*marked);
    }
    for (const FrameRange other : near) {
        // Flush with either edge: a first frame lies after it, and a last frame before it.
        for (const Frame edge : {other.first, other.end}) {
            m_snapFrames.push_back(end == Direction::Backward ? edge : edge - 1);
        }
    }
    // Small corrections must not snap back.
    std::erase(m_snapFrames, frameOfEnd());
    workspace.player().seek(frameOfEnd());
}

void EndDrag::moveTo(double x, const TimeAxis& axis, bool snaps)
{
    Frame frame = axis.frameAt(x);
    double nearest = snaps ? 6 : 0;
    for (const Frame candidate : m_snapFrames) {
        if (const double distance = std::abs(axis.centreOf(candidate) - x); distance < nearest) {
            nearest = distance;
            frame = candidate;
        }
    }
    frame = m_workspace.player().video()->verifiedFrames().clamped(frame);
    m_frames = m_end == Direction::Backward ? FrameRange{std::min(frame, m_frames.last()), m_frames.end}
                                            : FrameRange::through(m_frames.first, std::max(frame, m_frames.first));
    m_workspace.preview(change());
    m_workspace.player().scrub(frameOfEnd());
}

void EndDrag::finish()
{
    m_workspace.submit(change());
    m_workspace.player().seek(frameOfEnd());
}

Result<Change> EndDrag::change() const
{
    const Annotations& labels = m_workspace.labels();
    if (const IgnoreRegion* region = m_dragged.region ? labels.find(*m_dragged.region) : nullptr) {
        return putRegion(labels, {region->id, m_frames, region->corners});
    }
    return moveAction(labels, m_workspace.schema(), m_dragged.action.value_or(ActionId()), m_frames);
}

} // namespace kinemark
