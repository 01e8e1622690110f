#include "project/syncing.h"

#include "project/file_finder.h"
#include "project/merging.h"
#include "store/unfinished_file.h"
#include <QFileInfo>
#include <QScopeGuard>

namespace kinemark {
namespace {

bool isAboutNoClip(const Records& records)
{
    return !records.settings.empty() || (!records.entries.empty() && !records.entries.front().layer);
}

class Synchronisation {
public:
    Synchronisation(Project& project, Relay& relay, RelayLink link, const Progress& progress)
        : m_project(project), m_relay(relay), m_link(std::move(link)), m_progress(progress), m_search({m_link.videos})
    {
    }

    Result<SyncSummary> run()
    {
        RETURN_IF_FAILED(checkPast());
        RETURN_IF_FAILED(pull());
        for (bool isDone = false; !isDone;) {
            ASSIGN_OR_RETURN(auto unsent, m_project.read<std::int64_t>(
                                              [&](Store::Session& session) { return session.team().unsentCount(); }));
            ASSIGN_OR_RETURN(isDone, unsent == 0 ? Result<bool>(true) : push());
        }
        if (!m_search.missing().isEmpty()) {
            m_summary.pulled.notes.append(filled(
                Tr::tr("Videos and streams that are not in \"%1\": %2 (%3). Their labels are here all the same."),
                m_link.videos, m_search.missing().size(), listed(m_search.missing())));
        }
        return m_summary;
    }

private:
    /// A server that was put back from a backup gets everything again, and takes what it lacks.
    Result<> checkPast()
    {
        ASSIGN_OR_RETURN(const auto last, m_relay.recordAt(m_link.cursor));
        if (m_link.cursor > 0 && last == m_link.lastRecord) {
            return {};
        }
        ASSIGN_OR_RETURN(const auto first, m_relay.recordAt(1));
        return m_project.write([&](Store::Session& session) -> Result<> {
            TeamRows rows = session.team();
            if (first && rows.isShared() && findById(rows.settings(), *first) == nullptr) {
                return fail(Tr::tr("The relay holds another project. Join that with a new file, and merge this one "
                                   "into it if they belong together."));
            }
            m_link.cursor = 0;
            rows.put(m_link);
            rows.markAllUnsent();
            return {};
        });
    }

    /// Another program may be synchronising the same file, and be further.
    static std::int64_t cursorIn(TeamRows& rows) { return rows.link().value_or(RelayLink{.cursor = -1}).cursor; }

    Result<> pull()
    {
        ASSIGN_OR_RETURN(const std::int64_t end, m_relay.lastPlace());
        const std::int64_t start = m_link.cursor;
        while (m_link.cursor < end) {
            RETURN_IF_FAILED(m_progress.check());
            ASSIGN_OR_RETURN(std::vector<Parcel> parcels, m_relay.parcelsAfter(m_link.cursor));
            RETURN_IF_FAILED(parcels.empty() ? fail(Tr::tr("The relay has lost records. Synchronise again."))
                                             : take(parcels));
            m_progress.report(m_link.cursor - start, std::max(end, m_link.cursor) - start);
        }
        return {};
    }

    Result<> take(std::vector<Parcel>& parcels)
    {
        RelayLink after = m_link;
        MergeSummary summary;
        RETURN_IF_FAILED(m_project.write([&](Store::Session& session) -> Result<> {
            TeamRows rows = session.team();
            ASSIGN_OR_RETURN(after, rows.link() ? Result<RelayLink>(*rows.link())
                                                : fail(Tr::tr("The project has left the relay.")));
            Reception reception(session, m_link.user, Arriving::Pieces, m_search.finder());
            reception.takeCommon({});
            for (Parcel& parcel : parcels) {
                if (parcel.lastPlace <= after.cursor) {
                    continue;
                }
                // Such as this copy's own, from a push whose answer was lost.
                const bool isCommon = isAboutNoClip(parcel.records);
                rows.markSent(rows.takeKnown(parcel.records));
                isCommon
                    ? reception.takeCommon(parcel.records)
                    : reception.takeClip({parcel.records, {}, [&](const auto&) { return std::move(parcel.pieces); }});
                summary.notes += parcel.unreadable > 0
                                     ? QStringList{Tr::tr("Records on the relay that cannot be read were left out.")}
                                     : QStringList();
                std::tie(after.cursor, after.lastRecord) = std::tie(parcel.lastPlace, parcel.lastRecord);
            }
            summary += reception.summary();
            rows.put(after);
            return {};
        }));
        m_link = after;
        m_summary.pulled += summary;
        return {};
    }

    /// Without a clip, the parcel of the whole project; `clips` then gets those that have one.
    Result<Parcel> unsentParcel(const Clip* clip, QList<Clip>& clips)
    {
        Parcel parcel;
        RETURN_IF_FAILED(m_project.read([&](Store::Session& session) -> Result<> {
            TeamRows rows = session.team();
            parcel.records = rows.unsent(clip);
            Touches touches;
            std::ranges::for_each(parcel.records.entries, [&](const Entry& entry) {
                std::ranges::copy(entry.touches, std::back_inserter(touches));
            });
            if (clip == nullptr) {
                clips = session.catalog().clips;
                clips.removeIf(
                    [waiting = rows.clipsWithUnsent()](const Clip& each) { return !waiting.contains(each.id); });
            } else if (!touches.empty()) {
                parcel.pieces = piecesOf(rows.labels(clip->labels, unitsOf(touches), keyFramesOf(touches)), touches);
            }
            return {};
        }));
        return parcel;
    }

    /// False if it is to be tried again, without a record that the server has refused.
    Result<bool> push()
    {
        RETURN_IF_FAILED(m_relay.beginPush());
        auto abandon = qScopeGuard([this] { m_relay.abandonPush(); });
        // What is pushed always builds on all that is there, so nobody else has to merge it.
        RETURN_IF_FAILED(pull());
        RelayLink after = m_link;
        std::vector<EventId> sent;
        QList<Clip> clips;
        for (qsizetype place = -1; place < clips.size(); ++place) {
            RETURN_IF_FAILED(m_progress.check());
            ASSIGN_OR_RETURN(Parcel parcel, unsentParcel(place < 0 ? nullptr : &clips.at(place), clips));
            if (const std::vector<EventId> ids = parcel.records.ids(); !ids.empty()) {
                if (const Result<> outcome = m_relay.send(parcel); !outcome) {
                    return withdrawRefused(parcel.records, outcome.error()).transform([] { return false; });
                }
                sent.insert(sent.end(), ids.begin(), ids.end());
                std::tie(after.cursor, after.lastRecord) = std::tie(parcel.lastPlace, parcel.lastRecord);
            }
            m_progress.report(place + 2, clips.size() + 1);
        }
        abandon.dismiss();
        RETURN_IF_FAILED(m_relay.commitPush());
        m_summary.pushed += std::ssize(sent);
        RETURN_IF_FAILED(m_project.write([&](Store::Session& session) -> Result<> {
            TeamRows rows = session.team();
            rows.markSent(sent);
            if (cursorIn(rows) == m_link.cursor) {
                rows.put(after);
            }
            return {};
        }));
        return true;
    }

    /// A score or a change to a user can come to break the rules through what others did meanwhile. Labels never go.
    Result<> withdrawRefused(const Records& records, const Error& error)
    {
        const auto refusal = m_relay.refusal();
        if (refusal && !m_relay.member().isLead && authorsOf(records) != std::set{m_link.user}) {
            return fail(Tr::tr(
                "The relay lacks other members' work that this copy has, as after it was put back from a backup. "
                "Ask a lead to synchronise. Your work is safe here, and is sent after that."));
        }
        const auto isIt = [&](const ClipEvent& row) {
            return row.event.id == refusal->record && row.event.isVerdict();
        };
        const auto score = refusal ? std::ranges::find_if(records.events, isIt) : records.events.end();
        const Setting* setting = refusal ? findById(records.settings, refusal->record) : nullptr;
        if (score == records.events.end() &&
            (setting == nullptr || setting->topic != Topic::User || m_link.cursor == 0 || !m_relay.member().isLead)) {
            return std::unexpected(error);
        }
        return m_project.write([&](Store::Session& session) -> Result<> {
            session.team().remove({&refusal->record, 1});
            const SettingsInForce settings = inForce(session.team().settings());
            if (std::optional<User> user; setting != nullptr && settings.contains(setting->key()) &&
                                          readSetting(settings.at(setting->key()), user) && user) {
                session.put(*user);
            }
            m_summary.pulled.notes.append(
                setting != nullptr ? filled(Tr::tr("A change to a user was refused and withdrawn: %1."), refusal->cause)
                                   : withdrawalNote(*score, session.catalog(), refusal->cause));
            session.note(m_link.user, m_summary.pulled.notes.last());
            return {};
        });
    }

    QString withdrawalNote(const ClipEvent& row, const Catalog& catalog, const QString& cause) const
    {
        const QString note = filled(Tr::tr("The score %1 by %2 for \"%3\", %4, was refused and withdrawn: %5."),
                                    row.event.score.value, catalog.nameOf(row.event.user), catalog.find(row.clip)->name,
                                    framesText(row.event.sample.frames), cause);
        return row.event.user == m_link.user
                   ? note
                   : filled(Tr::tr("%1 It comes back if they send it from their own copy."), note);
    }

    Project& m_project;
    Relay& m_relay;
    RelayLink m_link;
    const Progress& m_progress;
    FileSearch m_search;
    SyncSummary m_summary;
};

} // namespace

Result<std::optional<RelayLink>> relayLinkOf(Project& project)
{
    return project.read<std::optional<RelayLink>>([&](Store::Session& session) { return session.team().link(); });
}

Result<> linkToRelay(Project& project, const Relay& relay, const QString& url, const QString& videos)
{
    const User& member = relay.member();
    RETURN_IF_FAILED(project.write([&](Store::Session& session) -> Result<> {
        TeamRows rows = session.team();
        const Catalog catalog = session.catalog();
        if (catalog.find(member.id) == nullptr && !catalog.users.isEmpty()) {
            return fail(Tr::tr("That login is %1's in another project. Join that with a new file."), member.name);
        }
        if (catalog.owner.value_or(member.id) != member.id && rows.unsentCount() > 0) {
            return fail(
                Tr::tr(
                    "This copy has work of %1 that was not sent yet, which needs their login. Join with a new file."),
                catalog.nameOf(*catalog.owner));
        }
        if (!catalog.users.isEmpty()) {
            beginSharing(session);
        }
        RelayLink link = rows.link().value_or(RelayLink{.videos = QFileInfo(project.path()).absolutePath()});
        link = {url, member.id, videos.isEmpty() ? link.videos : QFileInfo(videos).absoluteFilePath(), link.cursor,
                link.lastRecord};
        rows.put(link);
        FileSearch search({link.videos});
        for (Clip clip : videos.isEmpty() ? QList<Clip>() : catalog.clips) {
            const auto look = [&](QString& path, std::optional<Digest> fingerprint) {
                const QString found =
                    path.isEmpty() || QFileInfo::exists(path) ? path : search.find(path.section(u'/', -3), fingerprint);
                path = QFileInfo::exists(found) ? found : path;
            };
            look(clip.videoPath, clip.fingerprint);
            std::ranges::for_each(clip.view.streams, [&](Stream& stream) { look(stream.path, std::nullopt); });
            session.put(QList{clip});
            session.put(clip.id, clip.view);
        }
        return {};
    }));
    RETURN_IF_FAILED(project.refresh());
    project.switchUser(project.catalog().nameOf(member.id));
    return {};
}

Result<> unlinkFromRelay(Project& project)
{
    RETURN_IF_FAILED(project.write([](Store::Session& session) -> Result<> {
        session.team().put(std::nullopt);
        return {};
    }));
    return project.refresh();
}

Result<SyncSummary> synchronise(Project& project, Relay& relay, const Progress& progress)
{
    ASSIGN_OR_RETURN(const auto link, relayLinkOf(project));
    if (!link || link->user != relay.member().id) {
        return fail(Tr::tr("This project is not linked to the relay with that login."));
    }
    return Synchronisation(project, relay, *link, progress).run();
}

Result<SyncSummary> joinRelay(const QString& path, Relay& relay, const QString& url, const QString& videos,
                              const Progress& progress)
{
    ASSIGN_OR_RETURN(const std::vector<Parcel> first, relay.parcelsAfter(0));
    Catalog catalog;
    const std::vector<Setting> settings = first.empty() ? std::vector<Setting>() : first.front().records.settings;
    const auto schema = std::ranges::find(settings, Topic::Schema, &Setting::topic);
    const SettingsInForce latest = inForce(settings);
    if (schema == settings.end() || !readSetting(latest.at(schema->key()), catalog.schema)) {
        return fail(Tr::tr("The relay has no project yet. Its lead synchronises first."));
    }
    RETURN_IF_FAILED(checkIsFree(path));
    const UnfinishedFile unfinished(path);
    RETURN_IF_FAILED(Store::create(unfinished.path(), catalog));
    ASSIGN_OR_RETURN(auto project, Project::open(unfinished.path()));
    RETURN_IF_FAILED(linkToRelay(*project, relay, url, videos));
    ASSIGN_OR_RETURN(SyncSummary summary, synchronise(*project, relay, progress));
    RETURN_IF_FAILED(project->refresh());
    if (project->catalog().find(relay.member().id) == nullptr) {
        return fail(Tr::tr("%1 is not yet a user of the project on the relay. Its lead synchronises first."),
                    relay.member().name);
    }
    project.reset();
    return unfinished.finish().transform([&] { return summary; });
}

} // namespace kinemark
