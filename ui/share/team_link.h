#pragma once

#include "model/result.h"
#include "model/team_records.h"
#include <QObject>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace kinemark {

class Workspace;

/// Keeps the open project in step with its relay, on a thread and with connections of its own. To the window it is
/// another program that writes to the file.
class TeamLink : public QObject {
    Q_OBJECT

public:
    enum class State {
        Alone,     ///< The project is on no relay.
        SignedOut, ///< It waits for the user, who has not agreed to this server yet or must give a password.
        Connecting,
        InStep,
        Offline,
    };

    struct Status {
        State state = State::Alone;
        QString problem;
        std::int64_t unsent = 0;
        QStringList others; ///< In the open clip.

        bool operator==(const Status&) const = default;
    };

    explicit TeamLink(Workspace& workspace);

    const Status& status() const { return m_status; }
    const std::optional<RelayLink>& link() const { return m_link; }
    std::int64_t conflictCount() const { return m_conflictCount; }
    /// The password is kept until the window closes, and only in memory.
    void signIn(const QString& url, const QString& password);
    /// After the project's link or its conflicts have changed.
    void refresh();

signals:
    void changed();

private:
    struct Job {
        QString path;
        QString url;
        QString password;

        bool operator==(const Job&) const = default;
    };

    void start(const std::optional<Job>& job);
    void serve(const Job& job, int run, const std::stop_token& stop);
    void wake();
    void take(const Status& status, bool hasPulled, const QStringList& notes);

    Workspace& m_workspace;
    Status m_status;
    std::optional<RelayLink> m_link;
    std::int64_t m_conflictCount = 0;
    Job m_signedIn;
    std::optional<Job> m_job;
    int m_run = 0; ///< News of an earlier one is dropped.
    std::mutex m_mutex;
    std::condition_variable_any m_work;
    bool m_isWanted = false;
    std::optional<ClipId> m_clip;
    std::vector<std::jthread>
        m_threads; ///< The last one serves. One that waits for a silent server ends in its own time.
};

} // namespace kinemark
