#pragma once

#include "model/change.h"
#include "model/review_records.h"

namespace kinemark {

/// The changed keys, and the frames that are interpolated towards them.
template <class Shape> FrameRange framesReached(const Delta<Key<Shape>>& delta, const Channel<Shape>& before)
{
    if (delta.isEmpty()) {
        return {};
    }
    const auto spanOf = [](const QList<Key<Shape>>& keys) {
        return keys.isEmpty() ? FrameRange{} : FrameRange::through(keys.first().frame, keys.last().frame);
    };
    FrameRange frames = spanOf(delta.before).united(spanOf(delta.after));
    if (const auto* earlier = before.keyBefore(frames.first); earlier != nullptr && earlier->next == Link::Linear) {
        frames.first = earlier->frame + 1;
    }
    if (const auto* later = before.keyAfter(frames.last())) {
        frames.end = later->frame;
    }
    return frames;
}

/// The frames whose look `change` alters, for each person and action. `before` is what it applies to.
std::vector<Authorship> authorshipOf(const Change& change, const Annotations& before, const QString& group);

/// Tells whose work a sample is.
class Authors {
public:
    explicit Authors(std::vector<Authorship> edits);

    /// Corrections do not count.
    QStringList groupsOf(const Sample& sample) const;

private:
    std::vector<Authorship> m_ofShapes; ///< Sorted by person.
    std::multimap<ActionId, QString> m_ofActions;
};

} // namespace kinemark
