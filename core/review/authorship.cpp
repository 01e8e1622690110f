#include "review/authorship.h"

namespace kinemark {

std::vector<Authorship> authorshipOf(const Change& change, const Annotations& before, const QString& group)
{
    std::vector<Authorship> edits;
    const Track none;
    for (const TrackChange& track : change.tracks) {
        const Track* found = before.find(track.id);
        const Track& old = found != nullptr ? *found : none;
        const bool isRetold =
            track.before && track.after &&
            (track.before->label != track.after->label || track.before->attributes != track.after->attributes);
        const FrameRange reached = framesReached(track.boxes, old.boxes).united(framesReached(track.poses, old.poses));
        edits.push_back({.group = group, .track = track.id, .frames = isRetold ? reached.united(old.span()) : reached});
    }
    // The history leads to the first, which should not be a neighbour that only made room.
    QList<Action> actions = change.actions.after.isEmpty() ? change.actions.before : change.actions.after;
    std::stable_partition(actions.begin(), actions.end(), [&](const Action& action) {
        const Action* old = before.find(action.id);
        return old == nullptr || old->actionClass != action.actionClass ||
               old->frames.united(action.frames) != old->frames;
    });
    if (!change.actions.after.isEmpty()) {
        std::ranges::copy_if(change.actions.before, std::back_inserter(actions),
                             [&](const Action& action) { return findRow(change.actions.after, action.id) == nullptr; });
    }
    for (const Action& action : std::as_const(actions)) {
        edits.push_back({.group = group, .track = action.actor, .action = action.id, .frames = action.frames});
    }
    if (!change.detections.isEmpty()) {
        const FrameRange removed = Annotations{.detections = change.detections.before}.span();
        edits.push_back(
            {.group = group, .frames = removed.united(Annotations{.detections = change.detections.after}.span())});
    }
    for (const IgnoreRegion& region : change.regions.before + change.regions.after) {
        edits.push_back({.group = group, .frames = region.frames});
    }
    return edits;
}

Authors::Authors(std::vector<Authorship> edits)
{
    std::erase_if(edits, std::mem_fn(&Authorship::isCorrection));
    for (Authorship& edit : edits) {
        if (edit.action) {
            m_ofActions.emplace(*edit.action, edit.group);
        } else {
            m_ofShapes.push_back(std::move(edit));
        }
    }
    std::ranges::sort(m_ofShapes, {}, &Authorship::track);
}

QStringList Authors::groupsOf(const Sample& sample) const
{
    QStringList groups;
    const auto add = [&](const Authorship& edit) {
        if (edit.frames.overlaps(sample.frames) && !groups.contains(edit.group)) {
            groups.append(edit.group);
        }
    };
    if (sample.kind == SampleKind::Scene) {
        std::ranges::for_each(m_ofShapes, add);
    }
    for (const TrackId person : sample.track ? QList{*sample.track} + sample.ancestors : QList<TrackId>()) {
        std::for_each(std::ranges::lower_bound(m_ofShapes, std::optional(person), {}, &Authorship::track),
                      std::ranges::upper_bound(m_ofShapes, std::optional(person), {}, &Authorship::track), add);
    }
    const auto own = m_ofActions.equal_range(sample.action.value_or(ActionId()));
    std::for_each(own.first, own.second,
                  [&](const auto& edit) { add({.group = edit.second, .frames = sample.frames}); });
    return groups;
}

} // namespace kinemark
