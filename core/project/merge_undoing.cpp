#include "project/merge_undoing.h"

#include "team/pieces.h"
#include "team/settings.h"
#include <ranges>

namespace kinemark {
namespace {

void restoreCatalog(Store::Session& session, const MergeRecord& record)
{
    Catalog catalog = session.catalog();
    std::set<UserId> users;
    for (const Setting& setting : record.catalog) {
        if (std::optional<User> user; setting.topic == Topic::User && readSetting(setting, user) && user) {
            session.put(*user);
            users.insert(user->id);
        } else if (setting.topic == Topic::Schema && readSetting(setting, catalog.schema)) {
            session.put(catalog.schema);
        } else if (setting.topic == Topic::Policy && readSetting(setting, catalog.policy)) {
            session.put(catalog.policy);
        }
    }
    QList<Clip> restored;
    for (const auto& [id, videoPath, streams] : record.files) {
        Clip& clip = restored.emplaceBack(*catalog.find(id));
        clip.isRemoved = false;
        for (const Setting& setting : record.catalog) {
            std::ignore = setting.subject == id.value && readSetting(setting, clip);
        }
        std::tie(clip.videoPath, clip.view.streams) = std::tie(videoPath, streams);
        session.put(QList{clip});
        session.putTags(id, clip.tags);
        session.put(id, clip.view);
    }
    for (const ClipId id : record.newClips) {
        if (const Clip* clip = catalog.find(id); clip != nullptr && clip->predictions.isEmpty()) {
            session.remove(clip->labels);
            session.remove(id);
        }
    }
    session.putListings(restored);
    for (const User& user : std::as_const(catalog.users)) {
        if (!users.contains(user.id) && !session.isOnRecord(user.id)) {
            session.remove(user.id);
        }
    }
}

class MergeReversal {
public:
    MergeReversal(Store::Session& session, UserId user, MergeRecord record)
        : m_session(session), m_rows(session.team()), m_user(user), m_record(std::move(record)),
          m_added(std::from_range, m_record.added), m_isSent(m_rows.link() && !m_rows.isUnsent(m_record.added.back())),
          m_inverse{filled(Tr::tr("Undo: %1"), m_record.title)}
    {
    }

    Result<QString> run(const std::map<ClipId, LabelRecord>& labels)
    {
        const bool isLatestWork = m_rows.tally() == m_record.tally;
        const Records common = m_rows.records(nullptr);
        const Entry* own = findById(common.entries, m_record.added.back());
        m_time = own != nullptr ? own->time : QDateTime();
        for (const Clip& clip : m_session.catalog().clips) {
            RETURN_IF_FAILED(reverseClip(clip, labels.contains(clip.id) ? labels.at(clip.id) : LabelRecord()));
        }
        if (m_isSent) {
            m_inverseParts.front() = toWire(m_inverse);
            m_rows.putLastMerge(m_inverseParts);
            return filled(
                Tr::tr("The labels are as before \"%1\". The team has it already, so its scores and history stay, and "
                       "others see this as an edit. To get its labels back, undo the last merge again."),
                m_record.title);
        }
        // Later work may use the classes, users and clips that came.
        for (const Setting& setting : common.settings) {
            if (!isLatestWork && setting.topic != Topic::Loan) {
                m_added.erase(setting.id);
            }
        }
        m_rows.remove(std::ranges::to<std::vector>(m_added));
        if (isLatestWork) {
            restoreCatalog(m_session, m_record);
        }
        m_rows.putLastMerge({});
        return filled(Tr::tr("Undone: %1"), m_record.title);
    }

private:
    template <class Record> bool cameWithIt(const Record& record) const
    {
        return m_added.contains(Records::idOf(record));
    }

    /// Whether a person or action that the merge reached has been edited since.
    bool isBuiltOn(const std::vector<Entry>& entries, std::set<MergeUnit> units) const
    {
        auto later = entries.end();
        for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
            if (cameWithIt(*entry)) {
                units.merge(unitsOf(entry->touches));
                later = entry + 1;
            }
        }
        return std::ranges::any_of(lastingTouchesOf({later, entries.end()}),
                                   [&](const Touch& touch) { return units.contains(touch.unit()); });
    }

    Result<> reverseClip(const Clip& clip, const LabelRecord& record)
    {
        const Records records = m_rows.records(&clip);
        if (std::ranges::none_of(records.ids(), [this](EventId id) { return m_added.contains(id); })) {
            return {};
        }
        const std::set<MergeUnit> units = unitsOf(record.touches);
        const Annotations labels = m_rows.labels(clip.labels, units);
        const Change change = difference(labels, overlaid(labels, record.before, record.touches), {});
        if (isBuiltOn(records.entries, units) || !fits(change, labels)) {
            return fail(
                Tr::tr("Labels that the merge changed in \"%1\" have been changed since. Undo those changes first."),
                clip.name);
        }
        if (!m_isSent && std::ranges::any_of(records.events, [this](const ClipEvent& row) {
                return !cameWithIt(row) && row.event.time > m_time;
            })) {
            return fail(Tr::tr("Work in \"%1\" has been submitted or scored since the merge, so the merge stays."),
                        clip.name);
        }
        closeConflicts(records);
        if (!m_isSent) {
            m_rows.writeLabels(clip.labels, change);
        } else if (!change.isEmpty()) {
            m_session.apply(clip.labels, change,
                            {m_inverse.added.emplace_back(EventId::random()), m_user, m_inverse.title});
            m_inverseParts.push_back(toWire(LabelRecord{clip.id, record.touches, piecesOf(labels, record.touches)}));
        }
        return {};
    }

    void closeConflicts(const Records& records)
    {
        const std::vector<Resolution>& resolutions = records.resolutions;
        for (const Conflict& conflict : records.conflicts) {
            const auto resolution = std::ranges::find(resolutions, conflict.id, &Resolution::conflict);
            if (cameWithIt(conflict) && resolution != resolutions.end()) {
                m_added.insert(resolution->id);
            } else if (cameWithIt(conflict) && m_isSent) {
                m_rows.append(
                    {.resolutions = {{EventId::random(), conflict.id, m_user, QDateTime::currentDateTimeUtc()}}});
            }
        }
    }

    Store::Session& m_session;
    TeamRows m_rows;
    UserId m_user;
    MergeRecord m_record;
    std::set<EventId> m_added;
    bool m_isSent;
    QDateTime m_time;
    MergeRecord m_inverse;
    std::vector<QByteArray> m_inverseParts{1};
};

Result<QString> takeBackMerge(Store::Session& session, const User& user)
{
    const std::vector<QByteArray> parts = session.team().lastMerge();
    MergeRecord record;
    if (parts.empty() || !fromWire(parts.front(), record) || record.added.empty()) {
        return fail(Tr::tr("There is no merge to undo."));
    }
    std::map<ClipId, LabelRecord> labels;
    for (const QByteArray& part : std::span(parts).subspan(1)) {
        LabelRecord each;
        if (!fromWire(part, each)) {
            return fail(Tr::tr("What the last merge changed cannot be read."));
        }
        labels.emplace(each.clip, each);
    }
    return MergeReversal(session, user.id, std::move(record)).run(labels);
}

} // namespace

MergeRecord recordOf(const QString& title, Catalog before, const Catalog& after)
{
    MergeRecord record{title};
    for (const Clip& clip : after.clips.mid(before.clips.size())) {
        record.newClips.push_back(clip.id);
    }
    QList<Clip> changed;
    for (qsizetype place = 0; place < before.clips.size(); ++place) {
        if (const Clip& clip = before.clips.at(place); clip != after.clips.at(place)) {
            changed.append(clip);
            record.files.emplace_back(clip.id, clip.videoPath, clip.view.streams);
        }
    }
    before.clips = changed;
    record.catalog = firstSettingsOf(before);
    return record;
}

Result<QString> undoMerge(Project& project)
{
    ASSIGN_OR_RETURN(const User user, project.user());
    QString told;
    RETURN_IF_FAILED(project.write([&](Store::Session& session) -> Result<> {
        ASSIGN_OR_RETURN(told, takeBackMerge(session, user));
        return {};
    }));
    project.forgetMerge();
    return project.refresh().transform([&] { return told; });
}

} // namespace kinemark
