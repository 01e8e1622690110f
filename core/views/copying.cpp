#include "views/copying.h"
#include "views/counterparts.h"

namespace kinemark {

CopiedIntervals copiedIntervals(const TimedView& source, const TimedView& target, std::optional<ActionId> only,
                                Counterpart counterpart)
{
    const Counterparts pairs = counterpartsOf(source, target, nearReach);
    CopiedIntervals copied;
    for (const Action& original : source.intervals) {
        if (only.value_or(original.id) != original.id) {
            continue;
        }
        const FrameRange frames = target.framesFor(source, original.frames).intersected(target.filmed());
        const auto pair = pairs.ofFirst.find(original.id);
        if (frames.isEmpty()) {
            ++copied.unfilmed;
        } else if (pair == pairs.ofFirst.end()) {
            copied.rows.after.append({ActionId::random(), original.actionClass, frames, std::nullopt,
                                      original.attributes, original.confidence});
        } else if (const Action& own = *pair->second;
                   counterpart == Counterpart::Stays ||
                   (own.frames == frames && own.actionClass == original.actionClass)) {
            ++copied.kept;
        } else {
            copied.rows.before.append(own);
            Action& moved = copied.rows.after.emplaceBack(own);
            moved.frames = frames;
            moved.actionClass = original.actionClass;
        }
    }
    sortRows(copied.rows.before);
    sortRows(copied.rows.after);
    return copied;
}

} // namespace kinemark
