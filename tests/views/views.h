#pragma once

#include "tests/support/scenes.h"
#include "views/timed_view.h"

namespace kinemark::testing {

/// An interval's class, from 0, and its first frame and end.
using Span = std::array<int, 3>;

/// Only labels, at 30 frames a second, in the recording "take".
inline TimedView viewWith(const QString& camera, const QList<Span>& spans, double framesPerSecond = 30)
{
    TimedView view{
        {.id = ClipId::random(), .name = "take-" + camera, .framesPerSecond = framesPerSecond, .view = {"take"}}};
    for (const Span& span : spans) {
        view.intervals.append({{view.intervals.size() + 1}, hieve().classes.at(span[0]).id, {{span[1]}, {span[2]}}});
    }
    return view;
}

/// `view` is on frame `offset` when the recording starts.
inline TimedView shifted(TimedView view, int offset)
{
    view.clip.view.alignment = alignmentFor(view, viewWith("M", {}), {offset});
    return view;
}

} // namespace kinemark::testing
