#pragma once

#include "model/catalog.h"
#include "team/database_server.h"

namespace kinemark {

// For whoever administers the database: a login that may create databases and roles.

/// Of the tables and the records. A relay with another is refused.
inline constexpr int relayVersion = 1;

/// Makes the database if it is not there, and the relay's tables in it. False if it was prepared already.
Result<bool> prepareRelay(const ServerAddress& address, const QString& password);
/// Lets `user` connect as `login`. A login that the server has already keeps its password unless `resets`; the result
/// says whether `newPassword` was set. The server gets only a salted hash of it.
Result<bool> admitMember(DatabaseServer& server, const User& user, const QString& login,
                         const std::function<Result<QString>()>& newPassword, bool resets);
/// Their work stays.
Result<> expelMember(DatabaseServer& server, const User& user);

} // namespace kinemark
