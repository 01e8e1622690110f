#include "ui/workspace/selection.h"

#include "ui/workspace/key_map.h"

namespace kinemark {

Selection Selection::of(QList<TrackId> people)
{
    if (people.isEmpty()) {
        return {};
    }
    const TrackId first = people.takeFirst();
    return {.person = first, .others = people};
}

Selection Selection::toggled(TrackId id) const
{
    QList<TrackId> all = people();
    if (!all.removeOne(id)) {
        all.prepend(id);
    }
    return of(all);
}

Selection Selection::within(const Annotations& labels) const
{
    QList<TrackId> left = people();
    if (left.removeIf([&](TrackId id) { return labels.find(id) == nullptr; }) > 0) {
        return of(left);
    }
    Selection valid = *this;
    const Action* held = action ? labels.find(*action) : nullptr;
    valid.action = held != nullptr && held->actor == person ? action : std::nullopt;
    valid.region = region && labels.find(*region) != nullptr ? region : std::nullopt;
    return valid;
}

Result<> SetAside::allows(const Track& track) const
{
    if (locked.contains(track.id)) {
        return fail(withKeys(Tr::tr("Person %1 is locked. Click their row, and press {Lock} to unlock them.")),
                    track.header.number);
    }
    return {};
}

Result<> SetAside::allows(const Change& change, const Annotations& labels) const
{
    std::vector<std::optional<TrackId>> touched;
    std::ranges::transform(change.tracks, std::back_inserter(touched), &TrackChange::id);
    std::ranges::transform(change.actions.before + change.actions.after, std::back_inserter(touched), &Action::actor);
    for (const auto id : touched) {
        if (const Track* track = id ? labels.find(*id) : nullptr) {
            RETURN_IF_FAILED(allows(*track));
        }
    }
    return {};
}

} // namespace kinemark
