#pragma once

#include "model/result.h"
#include <QVariant>
#include <memory>
#include <vector>

namespace kinemark {

/// A PostgreSQL database, from "postgresql://LOGIN@HOST:PORT/DATABASE".
struct ServerAddress {
    QString host;
    int port = 5432;
    QString database;
    QString login;
    QString tlsMode; ///< As libpq's sslmode. Off this machine the default checks the server's certificate.
    QString rootCertificate;
    QString url;

    /// Refuses an address with a password in it, and never repeats that.
    static Result<ServerAddress> parse(const QString& url);
    /// The same database with another login.
    QString urlFor(const QString& otherLogin) const;
};

/// Whether connecting failed for want of the right password, which trying again will not mend.
bool asksForPassword(const Error& error);

/// A connection, for the thread that made it.
class DatabaseServer {
public:
    using Rows = std::vector<QVariantList>;

    /// With no password, libpq looks in PGPASSWORD and ~/.pgpass.
    static Result<std::unique_ptr<DatabaseServer>> connect(const ServerAddress& address, const QString& password);
    ~DatabaseServer();

    /// Without `values`, `sql` may be several statements.
    Result<Rows> run(const QString& sql, const QVariantList& values = {});
    /// Of the last failure: its SQLSTATE, which is empty if the connection was lost, and the server's own words.
    const QString& failureState() const { return m_state; }
    const QString& failureText() const { return m_text; }

    /// For a statement that takes no parameters.
    static QString quotedName(QString name);

private:
    DatabaseServer();

    QString m_name;
    QString m_place;
    QString m_state;
    QString m_text;
};

} // namespace kinemark
