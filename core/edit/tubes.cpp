#include "edit/tubes.h"

namespace kinemark {

QList<Action> tubesOf(const Annotations& clip, TrackId actor)
{
    QList<Action> tubes;
    std::ranges::copy_if(clip.actions, std::back_inserter(tubes),
                         [actor](const Action& action) { return action.actor == actor; });
    return tubes;
}

QList<Action> tubesOutside(const QList<Action>& tubes, FrameRange frames)
{
    QList<Action> kept;
    for (const Action& tube : tubes) {
        if (!tube.frames.overlaps(frames)) {
            kept.append(tube);
            continue;
        }
        Action part = tube;
        for (const FrameRange rest :
             {FrameRange{tube.frames.first, frames.first}, FrameRange{frames.end, tube.frames.end}}) {
            if (!rest.isEmpty()) {
                part.frames = rest;
                kept.append(part);
                part.id = ActionId::random();
            }
        }
    }
    sortRows(kept);
    return kept;
}

QList<Action> joinedAt(QList<Action> tubes, Frame seam)
{
    const auto first = std::ranges::find(tubes, seam, [](const Action& tube) { return tube.frames.end; });
    const auto second = std::ranges::find(tubes, seam, [](const Action& tube) { return tube.frames.first; });
    if (first != tubes.end() && second != tubes.end() && first->actionClass == second->actionClass &&
        first->attributes == second->attributes) {
        first->frames.end = second->frames.end;
        tubes.erase(second);
    }
    return tubes;
}

} // namespace kinemark
