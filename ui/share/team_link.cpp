#include "ui/share/team_link.h"
#include "project/syncing.h"
#include "ui/workspace/preferences.h"
#include "ui/workspace/workspace.h"
#include <QElapsedTimer>

namespace kinemark {
namespace {

/// One member's connection, which is made again whenever it has failed.
class Courier {
public:
    Courier(QString path, QString url, QString password)
        : m_path(std::move(path)), m_url(std::move(url)), m_password(std::move(password))
    {
    }

    Result<SyncSummary> makeRound(std::optional<ClipId> clip, const std::stop_token& stop)
    {
        auto summary = tryRound(clip, stop);
        if (!summary) {
            m_relay.reset();
            m_others.clear();
            m_sincePresence.invalidate();
        }
        return summary;
    }

    const QStringList& others() const { return m_others; }

    std::int64_t unsentCount()
    {
        const auto count = [](Store::Session& session) { return session.team().unsentCount(); };
        return m_project ? m_project->read<std::int64_t>(count).value_or(0) : 0;
    }

private:
    Result<SyncSummary> tryRound(std::optional<ClipId> clip, const std::stop_token& stop)
    {
        if (!m_project) {
            ASSIGN_OR_RETURN(m_project, Project::open(m_path));
        }
        if (!m_relay) {
            ASSIGN_OR_RETURN(const ServerAddress address, ServerAddress::parse(m_url));
            ASSIGN_OR_RETURN(m_relay, Relay::connect(address, m_password));
        }
        constexpr int presenceMilliseconds = 1500;
        if (std::exchange(m_clip, clip) != clip || !m_sincePresence.isValid() ||
            m_sincePresence.hasExpired(presenceMilliseconds)) {
            ASSIGN_OR_RETURN(m_others, m_relay->othersIn(clip));
            m_sincePresence.start();
        }
        return synchronise(*m_project, *m_relay, {stop});
    }

    QString m_path;
    QString m_url;
    QString m_password;
    std::unique_ptr<Project> m_project;
    std::unique_ptr<Relay> m_relay;
    std::optional<ClipId> m_clip;
    QStringList m_others;
    QElapsedTimer m_sincePresence;
};

} // namespace

TeamLink::TeamLink(Workspace& workspace) : m_workspace(workspace)
{
    connect(&workspace, &Workspace::projectOpened, this, [this] { start(std::nullopt); });
    for (const auto signal : {&Workspace::clipChanged, &Workspace::changedOutside}) {
        connect(&workspace, signal, this, &TeamLink::refresh, Qt::QueuedConnection);
    }
    for (const auto signal : {&Workspace::labelsChanged, &Workspace::reviewRowsChanged, &Workspace::teamChanged}) {
        connect(&workspace, signal, this, &TeamLink::wake);
    }
}

void TeamLink::signIn(const QString& url, const QString& password)
{
    m_signedIn = {{}, url, password};
    preferences::trustRelay(url);
    start(std::nullopt);
    refresh();
}

void TeamLink::refresh()
{
    if (!m_workspace.hasProject()) {
        return;
    }
    if (m_workspace.isLent()) {
        QTimer::singleShot(200, this, &TeamLink::refresh);
        return;
    }
    m_link.reset();
    m_conflictCount = 0;
    m_workspace.succeeded(m_workspace.read({}, Duration::Short, [this](Project& project, const Progress&) {
        return project.read([this](Store::Session& session) -> Result<> {
            m_link = session.team().link();
            m_conflictCount = session.team().openConflictCount();
            return {};
        });
    }));
    // A project file from elsewhere must not make this computer call a server that its user never named.
    std::optional<Job> job;
    if (m_link && preferences::trustsRelay(m_link->url)) {
        job = {m_workspace.view().path, m_link->url, m_link->url == m_signedIn.url ? m_signedIn.password : QString()};
    }
    if (job != m_job || !job) {
        start(job);
        m_status = {job ? State::Connecting : m_link ? State::SignedOut : State::Alone};
    }
    wake();
    emit changed();
}

void TeamLink::start(const std::optional<Job>& job)
{
    std::ranges::for_each(m_threads, &std::jthread::request_stop);
    m_job = job;
    ++m_run;
    if (job) {
        m_threads.emplace_back([this, own = *job, run = m_run](const std::stop_token& stop) { serve(own, run, stop); });
    }
}

void TeamLink::wake()
{
    const std::scoped_lock lock(m_mutex);
    m_isWanted = true;
    m_clip = m_workspace.clip() != nullptr ? std::optional(m_workspace.clip()->id) : std::nullopt;
    m_work.notify_all();
}

void TeamLink::serve(const Job& job, int run, const std::stop_token& stop)
{
    using namespace std::chrono_literals;
    Courier courier(job.path, job.url, job.password);
    std::unique_lock lock(m_mutex);
    for (Status status; !stop.stop_requested() && status.state != State::SignedOut;) {
        m_isWanted = false;
        const auto clip = m_clip;
        lock.unlock();
        const auto summary = courier.makeRound(clip, stop);
        const State trouble = !summary && asksForPassword(summary.error()) ? State::SignedOut : State::Offline;
        status = {summary ? State::InStep : trouble, summary ? QString() : summary.error().message,
                  courier.unsentCount(), courier.others()};
        const MergeSummary pulled = summary.value_or(SyncSummary()).pulled;
        QMetaObject::invokeMethod(
            this, [=, this] { run == m_run ? take(status, !pulled.isEmpty(), pulled.notes) : void(); },
            Qt::QueuedConnection);
        lock.lock();
        m_work.wait_for(lock, stop, summary ? 500ms : 2000ms, [&] { return m_isWanted && summary; });
    }
}

void TeamLink::take(const Status& status, bool hasPulled, const QStringList& notes)
{
    if (hasPulled) {
        m_workspace.followOutsideChanges();
    }
    if (!notes.isEmpty()) {
        m_workspace.tell(notes.first(std::min<qsizetype>(notes.size(), 4)).join(u'\n'));
    }
    if (std::exchange(m_status, status) != status) {
        emit changed();
    }
}

} // namespace kinemark
