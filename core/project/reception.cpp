#include "project/reception.h"
#include "project/seen_versions.h"
#include "review/authorship.h"
#include "team/score_rules.h"
#include <ranges>

namespace kinemark {
namespace {

int lowestPassIn(std::span<const Setting> settings, const Policy& policy)
{
    int lowest = policy.passingScore;
    for (const Setting& setting : settings) {
        if (Policy earlier; setting.topic == Topic::Policy && readSetting(setting, earlier)) {
            lowest = std::min(lowest, earlier.passingScore);
        }
    }
    return lowest;
}

} // namespace

Reception::Reception(Store::Session& session, UserId user, Arriving arriving, FileFinder find)
    : m_session(session), m_rows(session.team()), m_user(user), m_arriving(arriving), m_find(std::move(find)),
      m_settings(m_rows.settings()), m_merged{session.catalog()}
{
}

void Reception::append(const Records& records)
{
    m_rows.append(records);
    m_added.append_range(records.ids());
    m_authors.merge(authorsOf(records));
    m_settings.insert(m_settings.end(), records.settings.begin(), records.settings.end());
}

void Reception::takeCommon(Records records, const std::optional<Schema>& schema)
{
    const Catalog before = m_merged.catalog;
    if (m_arriving == Arriving::Whole) {
        m_summary.notes += refuseSettings(records.settings, before, m_settings);
    }
    m_merged = mergedCatalog(before, m_settings, records.settings, m_find);
    m_summary.notes += m_merged.notes;
    storeCatalog(before);
    translate(records, nullptr);
    append(records);
    m_summary.otherRecords += static_cast<int>(records.ids().size());
    m_rows.markSent(m_arriving == Arriving::Pieces ? records.ids() : std::vector<EventId>());
    if (m_merged.catalog.schema != before.schema || m_merged.hasJoinedSchemas) {
        storeSchema(m_merged.catalog.schema, m_merged.hasJoinedSchemas);
    }
    m_sources = schema ? std::vector{*schema} : std::vector<Schema>();
    for (auto setting = m_settings.rbegin(); setting != m_settings.rend() && !schema; ++setting) {
        if (Schema earlier; setting->topic == Topic::Schema && readSetting(*setting, earlier)) {
            m_sources.push_back(earlier);
        }
    }
}

void Reception::storeCatalog(const Catalog& before)
{
    const Catalog& after = m_merged.catalog;
    for (const User& user : after.users) {
        if (!before.users.contains(user)) {
            m_session.put(user);
        }
    }
    if (after.policy != before.policy) {
        m_session.put(after.policy);
    }
    QList<Clip> relisted;
    for (const auto& [old, now] : std::views::zip(before.clips, after.clips)) {
        if (isRelisted(old, now)) {
            relisted.append(now);
        }
    }
    m_session.putListings(relisted);
    for (qsizetype place = 0; place < after.clips.size(); ++place) {
        if (const Clip& clip = after.clips[place]; place >= before.clips.size() || before.clips[place] != clip) {
            m_session.put(QList{clip});
            m_session.putTags(clip.id, clip.tags);
            m_session.put(clip.id, clip.view);
            m_summary.newClips +=
                place >= before.clips.size() && !clip.isRemoved ? QStringList{clip.name} : QStringList();
        }
    }
}

void Reception::storeSchema(const Schema& schema, bool isOwnVersion)
{
    m_merged.catalog.schema = schema;
    m_session.put(schema);
    if (isOwnVersion) {
        append({{nextSetting(inForce(m_settings), {Topic::Schema, 0}, valueOf(schema), m_user)}});
    }
}

UserId Reception::userFor(UserId theirs)
{
    const UserId own = m_merged.users.contains(theirs) ? m_merged.users.at(theirs) : theirs;
    if (m_merged.catalog.find(own) == nullptr) {
        m_session.put(m_merged.catalog.users.emplaceBack(User{own, filled(Tr::tr("user %1"), own.value), "?"}));
    }
    return own;
}

const Clip* Reception::clipFor(ClipId theirs) const
{
    return m_merged.catalog.find(m_merged.clips.contains(theirs) ? m_merged.clips.at(theirs) : theirs);
}

const Clip* Reception::clipOf(const Records& records) const
{
    if (!records.entries.empty()) {
        const LayerId layer = records.entries.front().layer.value_or(LayerId());
        return m_merged.catalog.clipOf(m_merged.layers.contains(layer) ? m_merged.layers.at(layer) : layer);
    }
    if (!records.events.empty() || !records.dismissals.empty()) {
        return clipFor(records.events.empty() ? records.dismissals.front().clip : records.events.front().clip);
    }
    return records.conflicts.empty() ? nullptr : clipFor(records.conflicts.front().clip);
}

void Reception::translate(Records& records, const Clip* clip)
{
    for (Entry& entry : records.entries) {
        entry.layer = clip != nullptr ? std::optional(clip->labels) : std::nullopt;
        entry.user = userFor(entry.user);
    }
    if (clip == nullptr) {
        records = {.settings = records.settings, .entries = records.entries, .resolutions = records.resolutions};
        return;
    }
    for (ClipEvent& row : records.events) {
        row.clip = clip->id;
        row.event.user = userFor(row.event.user);
    }
    for (ClipDismissal& row : records.dismissals) {
        row.clip = clip->id;
        row.dismissal.user = userFor(row.dismissal.user);
    }
    std::ranges::for_each(records.conflicts, [&](Conflict& conflict) { conflict.clip = clip->id; });
    records.settings.clear();
}

void Reception::takeClip(ClipWork work)
{
    Records& records = work.records;
    const Clip* found = clipOf(records);
    const auto clip = found != nullptr ? std::optional(*found) : std::nullopt;
    if (!clip && !records.entries.empty()) {
        m_summary.notes.append(Tr::tr("Edits to a clip that the project does not have were left out."));
        return;
    }
    translate(records, clip ? &*clip : nullptr);
    if (clip && clip->isRemoved && !records.ids().empty() && m_session.revision(clip->labels) != Revision()) {
        m_summary.notes.append(
            filled(Tr::tr("Work has arrived for \"%1\", which was removed. It is kept with that clip."), clip->name));
        m_summary.notes.removeDuplicates();
    }
    Records own;
    if (clip) {
        own = mergeLabels(*clip, work);
        takeReviewSteps(*clip, records.events);
    }
    // The relay's order holds for all copies, so what it lacks comes last.
    if (clip && m_arriving == Arriving::Pieces && !records.events.empty()) {
        const Records unsent{.events = m_rows.unsent(&*clip).events};
        m_rows.remove(unsent.ids());
        own.events = unsent.events;
    }
    std::ranges::for_each(records.entries, [](Entry& entry) { entry.revision.reset(); });
    append(records);
    m_rows.markSent(m_arriving == Arriving::Pieces ? records.ids() : std::vector<EventId>());
    append(own);
    m_summary.edits += static_cast<int>(records.entries.size());
    m_summary.reviewSteps += static_cast<int>(records.events.size());
    m_summary.otherRecords +=
        static_cast<int>(records.dismissals.size() + records.conflicts.size() + records.resolutions.size());
    m_summary.conflicts += static_cast<int>(own.conflicts.size()) +
                           static_cast<int>(std::ranges::count_if(records.conflicts, [&](const Conflict& conflict) {
                               return std::ranges::count(records.resolutions, conflict.id, &Resolution::conflict) == 0;
                           }));
}

void Reception::takeReviewSteps(const Clip& clip, std::vector<ClipEvent>& events)
{
    // The server has judged those of the relay, by the same rules.
    if (m_arriving == Arriving::Whole && !events.empty()) {
        const QList<ReviewEvent> known = m_session.reviewEvents(clip.id);
        QStringList causes =
            refuseVerdicts(events, known, m_merged.catalog, lowestPassIn(m_settings, m_merged.catalog.policy));
        while (!causes.isEmpty()) {
            const QString cause = causes.first();
            m_summary.notes.append(filled(Tr::tr("%1: %2 refused, %3."), clip.name,
                                          counted(causes.removeAll(cause), Tr::tr("%1 score"), Tr::tr("%1 scores")),
                                          cause));
        }
    }
}

/// The relay sends only the keys that changed, which is too little to bring back a person who was deleted here.
Annotations Reception::withDeleted(Annotations theirs, const Touches& touches, const Annotations& mine)
{
    const std::set<MergeUnit> touched = unitsOf(touches);
    for (const Track& track : Annotations(theirs).tracks) {
        const Annotations kept = mine.find(track.id) == nullptr ? m_rows.deleted(track.id) : Annotations();
        if (!kept.isEmpty()) {
            putRow(theirs.tracks, *overlaid(kept, theirs, touches).find(track.id));
        }
        for (const Action& tube : kept.actions) {
            if (!touched.contains({UnitKind::Action, tube.id.value})) {
                putRow(theirs.actions, tube);
            }
        }
    }
    return theirs;
}

QString Reception::namesBehind(std::span<const Entry> entries, MergeUnit unit) const
{
    QStringList names;
    for (const Entry& entry : entries) {
        if (std::ranges::count(entry.touches, unit, &Touch::unit) > 0) {
            names.append(m_merged.catalog.nameOf(entry.user));
        }
    }
    names.removeDuplicates();
    return listed(names);
}

Records Reception::mergeLabels(const Clip& clip, ClipWork& work)
{
    const std::vector<Entry>& arriving = work.records.entries;
    if (arriving.empty()) {
        return {};
    }
    std::vector<Entry> own = (work.isOnlyMine ? m_rows.records(&clip) : m_rows.unsent(&clip)).entries;
    std::erase_if(own, [&](const Entry& entry) { return work.isOnlyMine && !work.isOnlyMine(entry.id); });
    MergeSide mine{.touches = lastingTouchesOf(own)};
    MergeSide theirs{.touches = lastingTouchesOf(arriving)};
    std::set<MergeUnit> units = unitsOf(theirs.touches);
    units.merge(unitsOf(mine.touches));
    // Edits from before touches were kept can have changed anything.
    const bool readsAll = m_arriving == Arriving::Whole &&
                          std::ranges::any_of(arriving, [](const Entry& entry) { return entry.touches.empty(); });
    // The usual pull: a few keys, with nothing here to weigh them against.
    const auto near = m_arriving == Arriving::Pieces && own.empty() ? keyFramesOf(theirs.touches) : std::nullopt;
    mine.labels = readsAll ? m_session.layer(clip.labels).annotations : m_rows.labels(clip.labels, units, near);
    theirs.labels = work.labels(readsAll ? std::nullopt : std::optional(units));
    Schema schema = m_merged.catalog.schema;
    Translation translation(schema, m_sources);
    translation.translate(theirs.labels);
    std::ranges::for_each(work.records.conflicts, [&](Conflict& conflict) { translation.translate(conflict.other); });
    theirs.labels =
        m_arriving == Arriving::Pieces ? withDeleted(theirs.labels, theirs.touches, mine.labels) : theirs.labels;
    const MergedLabels result = merged(mine, theirs, m_arriving);
    // A class that was deleted here comes back only if what has arrived needs it.
    schema.classes.removeIf([&](const ActionClass& entry) {
        const auto uses = [&](const Annotations& labels) {
            return std::ranges::count(labels.actions, entry.id, &Action::actionClass) +
                       std::ranges::count(labels.detections, entry.id, &Detection::actionClass) >
                   0;
        };
        return findById(m_merged.catalog.schema.classes, entry.id) == nullptr && !uses(result.labels) &&
               std::ranges::none_of(result.clashes, uses, &Clash::other);
    });
    if (schema != m_merged.catalog.schema) {
        storeSchema(schema, m_arriving == Arriving::Whole);
    }
    const Change change = difference(mine.labels, result.labels, {});
    if (!onChange || onChange(clip, mine.labels, change)) {
        const auto reach = authorshipOf(change, mine.labels, {});
        if (!near) {
            keepSeenVersions(m_session, m_merged.catalog, clip.labels, reach, mine.labels, result.labels);
        } else if (!samplesAtStake(m_session, m_merged.catalog, clip.labels, reach, mine.labels).empty()) {
            const Annotations before = m_rows.labels(clip.labels, units);
            keepSeenVersions(m_session, m_merged.catalog, clip.labels, reach, before, applied(before, change));
        }
        m_rows.writeLabels(clip.labels, change);
        m_rows.keepDeleted(m_arriving == Arriving::Whole ? change : Change());
    }
    m_summary.changes +=
        change.isEmpty() ? QStringList() : QStringList{filled("%1: %2.", clip.name, describeChange(change))};
    m_summary.changes += describeClashes(result, clip, schema);
    std::ranges::for_each(result.notes,
                          [&](const QString& note) { m_summary.notes.append(filled("%1: %2", clip.name, note)); });
    Records records;
    const QDateTime now = QDateTime::currentDateTimeUtc();
    if (!result.decided.empty()) {
        records.entries.push_back({.id = EventId::random(),
                                   .layer = clip.labels,
                                   .user = m_user,
                                   .time = now,
                                   .title = Tr::tr("Reconcile changes of both sides"),
                                   .touches = result.decided});
    }
    for (const Clash& clash : result.clashes) {
        const std::array names{namesBehind(own, clash.touches.front().unit()),
                               namesBehind(arriving, clash.touches.front().unit())};
        records.conflicts.push_back({EventId::random(), clip.id, m_user, now, clash.touches, clash.other,
                                     names[clash.isOtherMine ? 1 : 0], names[clash.isOtherMine ? 0 : 1]});
    }
    return records;
}

} // namespace kinemark
