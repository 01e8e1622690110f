#pragma once

#include "ui/timeline/time_axis.h"
#include "ui/workspace/workspace.h"

namespace kinemark {

/// One end of the selected action or region, while it is dragged. The picture shows the frame that it is on.
class EndDrag {
public:
    /// `end` is Backward for the first frame. It snaps to the playhead, the marks, and the ends of the bars in `near`.
    EndDrag(Workspace& workspace, FrameRange frames, Direction end, std::vector<FrameRange> near);

    void moveTo(double x, const TimeAxis& axis, bool snaps);
    void finish();

private:
    Frame frameOfEnd() const { return m_end == Direction::Backward ? m_frames.first : m_frames.last(); }
    Result<Change> change() const;

    Workspace& m_workspace;
    Selection m_dragged;
    FrameRange m_frames;
    Direction m_end;
    std::vector<Frame> m_snapFrames;
};

} // namespace kinemark
