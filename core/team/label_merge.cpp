#include "team/label_merge.h"
#include "model/text.h"

namespace kinemark {
namespace {

void appendTouches(Touches& touches, Part part, std::int64_t id, const FrameSet& frames)
{
    std::ranges::transform(frames, std::back_inserter(touches),
                           [&](FrameRange range) { return Touch{part, id, range}; });
}

std::vector<MergeUnit> unitsIn(const Annotations& labels)
{
    std::vector<MergeUnit> units{{UnitKind::Loose}};
    std::ranges::for_each(labels.tracks, [&](const Track& row) { units.push_back({UnitKind::Track, row.id.value}); });
    std::ranges::for_each(labels.actions,
                          [&](const Action& row) { units.push_back({UnitKind::Action, row.id.value}); });
    std::ranges::for_each(labels.regions,
                          [&](const IgnoreRegion& row) { units.push_back({UnitKind::Region, row.id.value}); });
    return units;
}

/// Where two people have one number, the one who `yields` gets a free one. Returns "3 → 12" for each.
std::map<TrackId, QString> renumber(std::map<TrackId, Track>& tracks, const std::function<bool(const Track&)>& yields)
{
    std::set<PersonNumber> taken;
    PersonNumber unused;
    std::vector<Track*> order;
    for (auto& [id, track] : tracks) {
        unused = std::max(unused, PersonNumber{track.header.number.value + 1});
        order.push_back(&track);
    }
    std::ranges::stable_sort(order, {},
                             [&](const Track* track) { return std::pair(yields(*track), track->header.number); });
    std::map<TrackId, QString> moves;
    for (Track* track : order) {
        if (!taken.insert(track->header.number).second) {
            moves[track->id] = filled("%1 → %2", track->header.number, unused);
            track->header.number = unused;
            ++unused.value;
        }
    }
    return moves;
}

class LabelMerge {
public:
    LabelMerge(const MergeSide& mine, const MergeSide& theirs, Arriving arriving)
        : m_mine(mine.labels), m_theirs(theirs.labels), m_arriving(arriving), m_myReach(reachOf(mine.touches)),
          m_theirReach(reachOf(theirs.touches)), m_draft(mine.labels)
    {
    }

    MergedLabels run()
    {
        if (m_arriving == Arriving::Whole) {
            std::ranges::for_each(unitsIn(m_theirs), [this](MergeUnit unit) { accountFor(unit); });
        }
        for (const auto& [unit, parts] : m_theirReach) {
            mergeUnit(unit, parts);
        }
        dropTwins();
        mendTubes();
        mendNumbers();
        m_result.labels = m_draft.labels();
        return std::move(m_result);
    }

private:
    void decide(const Touches& touches) { std::ranges::copy(touches, std::back_inserter(m_result.decided)); }

    static FrameSet framesOf(const Reach& reach, const Touch& touch)
    {
        const auto parts = reach.find(touch.unit());
        return parts != reach.end() && parts->second.contains(touch.part) ? parts->second.at(touch.part) : FrameSet();
    }

    /// A difference that no touch explains, as between copies from before touches were kept, is a change on both sides.
    void accountFor(MergeUnit unit)
    {
        if (!hasUnit(m_mine, unit)) {
            if (!m_myReach.contains(unit) && m_theirReach.try_emplace(unit).second) {
                decide(touchesOf(unit));
            }
            return;
        }
        for (const Touch& whole : touchesOf(unit)) {
            const FrameSet rest =
                without(without({whole.frames}, framesOf(m_myReach, whole)), framesOf(m_theirReach, whole));
            const FrameSet unexplained = differencesIn(m_mine, m_theirs, whole.part, unit.id, rest);
            for (Reach* reach : unexplained.empty() ? std::vector<Reach*>() : std::vector{&m_myReach, &m_theirReach}) {
                FrameSet& frames = (*reach)[unit][whole.part];
                frames.insert(frames.end(), unexplained.begin(), unexplained.end());
                frames = frameSetOf(frames);
            }
        }
    }

    void mergeUnit(MergeUnit unit, const PartReach& parts)
    {
        const bool isHere = hasUnit(m_mine, unit);
        const bool isThere = hasUnit(m_theirs, unit);
        if (m_spared.contains(unit) && isHere != isThere) {
            return;
        }
        if (isHere && isThere) {
            combine(unit, parts);
        } else if (!m_myReach.contains(unit)) {
            m_draft.takeWhole(unit, m_theirs);
        } else if (isHere != isThere) {
            keepOverDeletion(unit, isHere ? m_mine : m_theirs);
            m_result.clashes.push_back({touchesOf(unit), {}, isThere});
        }
    }

    /// A person stays with the tubes that were deleted along with them.
    void keepOverDeletion(MergeUnit unit, const Annotations& keeping)
    {
        const Annotations& deleting = &keeping == &m_mine ? m_theirs : m_mine;
        const Reach& deleted = &keeping == &m_mine ? m_theirReach : m_myReach;
        m_draft.takeWhole(unit, keeping);
        decide(touchesOf(unit));
        for (const Action& tube : unit.kind == UnitKind::Track ? keeping.actions : QList<Action>()) {
            if (const MergeUnit own{UnitKind::Action, tube.id.value};
                tube.actor == TrackId{unit.id} && deleted.contains(own) && !hasUnit(deleting, own)) {
                m_draft.takeWhole(own, keeping);
                m_spared.insert(own);
                decide(touchesOf(own));
            }
        }
    }

    void combine(MergeUnit unit, const PartReach& parts)
    {
        Touches contested;
        for (const auto& [part, frames] : parts) {
            const FrameSet own = framesOf(m_myReach, {part, unit.id});
            m_draft.takePart(part, unit.id, without(frames, own), m_theirs);
            const FrameSet differing = differencesIn(m_mine, m_theirs, part, unit.id, common(frames, own));
            if (!differing.empty() && (part == Part::Number || part == Part::Ancestors)) {
                settle(part, TrackId{unit.id});
            } else {
                appendTouches(contested, part, unit.id, differing);
            }
        }
        const auto action = unit.kind == UnitKind::Action ? m_draft.actions.find({unit.id}) : m_draft.actions.end();
        const auto track = unit.kind == UnitKind::Track ? m_draft.tracks.find({unit.id}) : m_draft.tracks.end();
        // Each side may have left something, and both together nothing.
        const bool isEmptied = (action != m_draft.actions.end() && action->second.frames.isEmpty()) ||
                               (track != m_draft.tracks.end() && track->second.span().isEmpty() && isWorkedOn(unit));
        if (isEmptied) {
            m_draft.takeWhole(unit, m_mine);
            contested.clear();
            std::ranges::for_each(
                parts, [&](const auto& entry) { appendTouches(contested, entry.first, unit.id, entry.second); });
        }
        if (!contested.empty()) {
            decide(contested);
            m_result.clashes.push_back({contested, piecesOf(m_theirs, contested)});
        }
    }

    bool isWorkedOn(MergeUnit unit) const
    {
        return m_myReach.contains(unit) && !m_mine.find(TrackId{unit.id})->span().isEmpty();
    }

    /// Nobody needs asking about these.
    void settle(Part part, TrackId person)
    {
        TrackHeader& own = m_draft.tracks.at(person).header;
        const TrackHeader& other = m_theirs.find(person)->header;
        if (part == Part::Number) {
            m_result.notes.append(
                filled(Tr::tr("Person %1 keeps that number, and was %2 on the other side."), own.number, other.number));
        } else {
            QList<TrackId> both;
            std::ranges::set_union(std::as_const(own.ancestors), other.ancestors, std::back_inserter(both));
            own.ancestors = both;
        }
        decide({{part, person.value}});
    }

    bool isOnlyMine(MergeUnit unit) const
    {
        return hasUnit(m_mine, unit) && !hasUnit(m_theirs, unit) &&
               (m_arriving == Arriving::Whole || m_myReach.contains(unit));
    }

    /// Both sides may have imported the same file. The one that stays is touched, so that it survives if the other side
    /// has meanwhile dropped it in the same way.
    void dropTwins()
    {
        std::multimap<Frame, const Track*> myPeople;
        for (const auto& [id, track] : m_draft.tracks) {
            if (isOnlyMine({UnitKind::Track, id.value})) {
                myPeople.emplace(track.span().first, &track);
            }
        }
        std::map<TrackId, TrackId> twins;
        for (const Track& track : m_theirs.tracks) {
            const auto near = m_mine.find(track.id) == nullptr && !m_myReach.contains({UnitKind::Track, track.id.value})
                                  ? myPeople.equal_range(track.span().first)
                                  : std::pair(myPeople.end(), myPeople.end());
            const auto twin = std::find_if(near.first, near.second, [&](const auto& entry) {
                const Track& own = *entry.second;
                return own.boxes == track.boxes && own.poses == track.poses && own.header.label == track.header.label &&
                       own.header.attributes == track.header.attributes;
            });
            if (twin != near.second && m_draft.tracks.erase(track.id) > 0) {
                twins[track.id] = twin->second->id;
                decide({{Part::Details, track.id.value}, {Part::Presence, twin->second->id.value}});
            }
        }
        const qsizetype actions = dropTwinActions(twins);
        if (!twins.empty() || actions > 0) {
            m_result.notes.append(
                filled(Tr::tr("People and actions that both sides had made alike are there once: %1."),
                       std::ssize(twins) + actions));
        }
    }

    qsizetype dropTwinActions(const std::map<TrackId, TrackId>& twins)
    {
        const auto likenessOf = [](const Action& action) {
            return std::tuple(action.actionClass, action.frames.first, action.frames.end, action.actor);
        };
        std::map<decltype(likenessOf(Action())), const Action*> myActions;
        for (const auto& [id, action] : m_draft.actions) {
            if (isOnlyMine({UnitKind::Action, id.value})) {
                myActions.emplace(likenessOf(action), &action);
            }
        }
        qsizetype count = 0;
        for (const Action& given : m_theirs.actions) {
            const auto taken = m_draft.actions.find(given.id);
            if (taken == m_draft.actions.end()) {
                continue;
            }
            Action& action = taken->second;
            if (action.actor && twins.contains(*action.actor)) {
                action.actor = twins.at(*action.actor);
                decide({{Part::ActionDetails, action.id.value}});
            }
            const auto twin = m_mine.find(action.id) == nullptr ? myActions.find(likenessOf(action)) : myActions.end();
            if (twin != myActions.end() && twin->second->attributes == action.attributes) {
                decide({{Part::ActionDetails, action.id.value}, {Part::ActionDetails, twin->second->id.value}});
                m_draft.actions.erase(taken);
                ++count;
            }
        }
        return count;
    }

    /// A tube can be left without its person where a conflict kept it and a deletion of theirs went through.
    void mendTubes()
    {
        for (auto& [id, tube] : m_draft.actions) {
            if (!tube.actor || m_draft.tracks.contains(*tube.actor)) {
                continue;
            }
            const MergeUnit person{UnitKind::Track, tube.actor->value};
            const Annotations& keeping = hasUnit(m_mine, person) ? m_mine : m_theirs;
            if (hasUnit(keeping, person) && !keeping.find(*tube.actor)->span().isEmpty()) {
                m_draft.takeWhole(person, keeping);
                decide(touchesOf(person));
                m_result.clashes.push_back({touchesOf(person), {}, &keeping == &m_theirs});
            } else {
                tube.actor.reset();
                decide({{Part::ActionDetails, id.value}});
                m_result.notes.append(filled(Tr::tr("An action on %1 has lost its person, and is an interval now."),
                                             framesText(tube.frames)));
            }
        }
    }

    /// Whoever fewer people have seen under that number gives it up.
    void mendNumbers()
    {
        const auto yields = [this](const Track& track) {
            const Track* known = m_mine.find(track.id);
            const bool hasArrived = known == nullptr || known->header.number != track.header.number;
            return hasArrived == (m_arriving == Arriving::Whole);
        };
        QStringList moves;
        for (const auto& [id, move] : renumber(m_draft.tracks, yields)) {
            decide({{Part::Number, id.value}});
            moves.append(move);
        }
        if (!moves.isEmpty()) {
            m_result.notes.append(
                filled(m_arriving == Arriving::Whole
                           ? Tr::tr("Arriving people whose numbers were taken got new ones: %1.")
                           : Tr::tr("People of yours whose numbers the team had taken got new ones: %1."),
                       listed(moves, 20)));
        }
    }

    const Annotations& m_mine;
    const Annotations& m_theirs;
    Arriving m_arriving;
    Reach m_myReach;
    Reach m_theirReach;
    std::set<MergeUnit> m_spared;
    LabelDraft m_draft;
    MergedLabels m_result;
};

} // namespace

MergedLabels merged(const MergeSide& mine, const MergeSide& theirs, Arriving arriving)
{
    return LabelMerge(mine, theirs, arriving).run();
}

Annotations withOtherVersion(const Annotations& labels, const Conflict& conflict)
{
    LabelDraft draft(overlaid(labels, conflict.other, conflict.touches));
    for (const Action& action : conflict.other.actions) {
        // One of its ends may have passed the other since.
        draft.actions[action.id] = draft.actions[action.id].frames.isEmpty() ? action : draft.actions[action.id];
    }
    std::erase_if(draft.tracks, [](const auto& entry) { return entry.second.span().isEmpty(); });
    std::erase_if(draft.actions,
                  [&](const auto& entry) { return entry.second.actor && !draft.tracks.contains(*entry.second.actor); });
    renumber(draft.tracks, [&](const Track& track) { return conflict.other.find(track.id) != nullptr; });
    return draft.labels();
}

} // namespace kinemark
