#include "checks/checks.h"
#include "model/text.h"

namespace kinemark {

std::vector<Finding> findingsIn(const CheckedClip& clip)
{
    std::vector<Finding> findings;
    for (const auto check : {checkMotion, checkBoxes, checkPoses, checkActions, checkViews}) {
        check(clip, findings);
    }
    std::ranges::stable_sort(findings, {}, [](const Finding& finding) { return finding.frames.first; });
    return findings;
}

Finding reversedInterval(FrameRange frames)
{
    return {Rule::ReversedInterval, FrameRange::only(frames.first),
            filled(Tr::tr("An interval starts on frame %1 and ends on frame %2."), frames.first, frames.end)};
}

} // namespace kinemark
