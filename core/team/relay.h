#pragma once

#include "model/team_records.h"
#include "team/database_server.h"

namespace kinemark {

/// Records that go together: those of the whole project, or of one clip with the pieces of its labels that they touch.
struct Parcel {
    Records records;
    Annotations pieces;
    std::int64_t lastPlace = 0; ///< On the relay.
    EventId lastRecord;
    int unreadable = 0; ///< Records that were left out, since they are not what the server took them for.
};

/// A team's append-only list of records, on a PostgreSQL server. For one thread.
class Relay {
public:
    static Result<std::unique_ptr<Relay>> connect(const ServerAddress& address, const QString& password);

    /// Whose login this is, as the server has them.
    const User& member() const { return m_member; }
    /// Empty if there is none at that place.
    Result<std::optional<EventId>> recordAt(std::int64_t place);
    /// 0 for an empty relay.
    Result<std::int64_t> lastPlace();
    /// The next few. Empty at the end.
    Result<std::vector<Parcel>> parcelsAfter(std::int64_t place);

    /// Others cannot push until the push ends. Nothing of it is there unless it is committed.
    Result<> beginPush();
    /// Sets the parcel's last place and record.
    Result<> send(Parcel& parcel);
    Result<> commitPush();
    void abandonPush();

    struct Refusal {
        EventId record;
        QString cause;
    };
    /// If that is why `send` has just failed.
    std::optional<Refusal> refusal() const;

    /// Says where this member is, and gives the others who are there.
    Result<QStringList> othersIn(std::optional<ClipId> clip);

private:
    explicit Relay(std::unique_ptr<DatabaseServer> server) : m_server(std::move(server)) {}

    std::unique_ptr<DatabaseServer> m_server;
    User m_member;
};

} // namespace kinemark
