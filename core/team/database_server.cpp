#include "team/database_server.h"
#include "model/ids.h"
#include <QRegularExpression>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QUrl>
#include <QUrlQuery>

namespace kinemark {
namespace {

QString passwordProblem()
{
    return Tr::tr("The password is missing or wrong.");
}

} // namespace

Result<ServerAddress> ServerAddress::parse(const QString& url)
{
    const QUrl parts(url.trimmed(), QUrl::TolerantMode);
    const QUrlQuery options(parts);
    static const QRegularExpression secret(R"(^[^/]*//[^/@]*:.*@|password\s*=)",
                                           QRegularExpression::CaseInsensitiveOption);
    if (url.contains(secret)) {
        return fail(
            Tr::tr("The server's address holds a password, which would end up in the project and in lists of "
                   "commands. Leave it out: you are asked for it, or it is read from PGPASSWORD or ~/.pgpass."));
    }
    ServerAddress address{parts.host(),
                          parts.port(5432),
                          parts.path().mid(1),
                          parts.userName(),
                          options.queryItemValue("sslmode"),
                          options.queryItemValue("sslrootcert", QUrl::FullyDecoded),
                          url.trimmed()};
    if (!parts.isValid() || !QStringList{"postgresql", "postgres"}.contains(parts.scheme()) || address.host.isEmpty() ||
        address.database.isEmpty() || address.login.isEmpty()) {
        return fail(Tr::tr(
            "A server's address looks like postgresql://LOGIN@HOST/DATABASE, with :PORT after the host if needed."));
    }
    static const QRegularExpression thisMachine(R"(^(localhost|127(\.\d{1,3}){3}|::1)$)");
    if (address.tlsMode.isEmpty()) {
        address.tlsMode = address.host.contains(thisMachine) ? "prefer" : "verify-full";
    }
    const auto isKnown = [](const auto& option) { return option.first == "sslmode" || option.first == "sslrootcert"; };
    static const QRegularExpression unfit(R"([;'\\=])");
    if (!QStringList{"disable", "allow", "prefer", "require", "verify-ca", "verify-full"}.contains(address.tlsMode) ||
        !std::ranges::all_of(options.queryItems(), isKnown) || address.rootCertificate.contains(unfit)) {
        return fail(Tr::tr("After the database's name, an address can have only ?sslmode=MODE and &sslrootcert=FILE."));
    }
    return address;
}

QString ServerAddress::urlFor(const QString& otherLogin) const
{
    QUrl other(url);
    other.setUserName(otherLogin, QUrl::DecodedMode);
    return other.toString();
}

bool asksForPassword(const Error& error)
{
    return error.message.startsWith(passwordProblem());
}

DatabaseServer::DatabaseServer() : m_name(toText(randomIdValue())) {}

DatabaseServer::~DatabaseServer()
{
    QSqlDatabase::removeDatabase(m_name);
}

Result<std::unique_ptr<DatabaseServer>> DatabaseServer::connect(const ServerAddress& address, const QString& password)
{
    if (!QSqlDatabase::isDriverAvailable("QPSQL")) {
        return fail(Tr::tr("Qt's PostgreSQL driver is not installed. On Debian it is the package libqt6sql6-psql."));
    }
    std::unique_ptr<DatabaseServer> server(new DatabaseServer);
    server->m_place = address.host;
    QSqlDatabase database = QSqlDatabase::addDatabase("QPSQL", server->m_name);
    database.setHostName(address.host);
    database.setPort(address.port);
    database.setDatabaseName(address.database);
    // A server that has gone silent is given up within seconds.
    QStringList options{"sslmode=" + address.tlsMode, "connect_timeout=5",      "keepalives_idle=5",
                        "keepalives_interval=2",      "tcp_user_timeout=10000", "gssencmode=disable",
                        "application_name=kinemark"};
    if (!address.rootCertificate.isEmpty()) {
        options.append(filled("sslrootcert='%1'", address.rootCertificate));
    }
    database.setConnectOptions(options.join(u';'));
    if (!database.open(address.login, password)) {
        // libpq gives no code for a failed connection. These words are its own, or a server's in English.
        const QString cause = database.lastError().databaseText().simplified();
        return cause.contains("no password supplied") || cause.contains("authentication failed")
                   ? fail(Tr::tr("%1 The server %2 does not let %3 in."), passwordProblem(), address.host,
                          address.login)
                   : fail(Tr::tr("The server %1 cannot be reached as %2: %3"), address.host, address.login, cause);
    }
    RETURN_IF_FAILED(
        server->run("SET client_min_messages = error; SET standard_conforming_strings = on; SET lock_timeout = '30s'; "
                    "SET idle_in_transaction_session_timeout = '60s'"));
    return server;
}

Result<DatabaseServer::Rows> DatabaseServer::run(const QString& sql, const QVariantList& values)
{
    QSqlQuery query(QSqlDatabase::database(m_name, false));
    const bool isPrepared = !values.isEmpty() && query.prepare(sql);
    std::ranges::for_each(values, [&](const QVariant& value) { query.addBindValue(value); });
    if (values.isEmpty() ? !query.exec(sql) : !isPrepared || !query.exec()) {
        m_state = query.lastError().nativeErrorCode();
        m_text = query.lastError().databaseText().section(u'\n', 0, 0).section(u':', 1).simplified();
        const bool isLost = m_state.isEmpty() || m_state.startsWith("08") || m_state.startsWith("57P");
        return isLost ? fail(Tr::tr("The connection to %1 was lost. Nothing is lost with it."), m_place)
                      : fail(Tr::tr("The server %1 refused: %2"), m_place, m_text);
    }
    Rows rows;
    for (const int columns = query.record().count(); query.next();) {
        QVariantList& row = rows.emplace_back();
        while (row.size() < columns) {
            row.append(query.value(static_cast<int>(row.size())));
        }
    }
    return rows;
}

QString DatabaseServer::quotedName(QString name)
{
    return u'"' + name.replace(u'"', "\"\"") + u'"';
}

} // namespace kinemark
