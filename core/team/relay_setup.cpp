#include "team/relay_setup.h"
#include <QMessageAuthenticationCode>
#include <QRandomGenerator>

namespace kinemark {
namespace {

// Kinds of record are those of `RecordKind`, topics of `Topic`, and steps of `ReviewStep`.
constexpr const char* relayTables = R"sql(
CREATE SCHEMA kinemark;
CREATE TABLE kinemark.relay (version integer NOT NULL);
CREATE TABLE kinemark.person (
    id bigint PRIMARY KEY,
    name text NOT NULL,
    group_name text NOT NULL,
    is_lead boolean NOT NULL,
    login name UNIQUE
);
CREATE TABLE kinemark.record (
    place bigint PRIMARY KEY,
    id bigint NOT NULL UNIQUE,
    parcel bigint NOT NULL,
    kind smallint NOT NULL,
    author bigint NOT NULL,
    subject bigint NOT NULL,
    step smallint NOT NULL,
    facts jsonb NOT NULL,
    body bytea NOT NULL,
    sender name NOT NULL,
    push xid8 NOT NULL,
    received timestamptz NOT NULL
);
ALTER TABLE kinemark.record ALTER body SET STORAGE EXTERNAL;
CREATE INDEX ON kinemark.record (subject) WHERE kind = 2;
CREATE INDEX ON kinemark.record (author) WHERE kind IN (1, 2);
CREATE TABLE kinemark.presence (login name PRIMARY KEY, clip bigint NOT NULL, seen timestamptz NOT NULL);

CREATE FUNCTION kinemark.admit_record() RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    sender kinemark.person;
    author kinemark.person;
    first_push xid8;
    cause text;
BEGIN
    -- One push at a time, so that places are committed in their order.
    PERFORM pg_advisory_xact_lock(1265200741);
    SELECT * INTO sender FROM kinemark.person WHERE login = session_user;
    SELECT * INTO author FROM kinemark.person WHERE id = NEW.author;
    SELECT push INTO first_push FROM kinemark.record ORDER BY place LIMIT 1;
    NEW.place := coalesce((SELECT max(place) FROM kinemark.record), 0) + 1;
    NEW.sender := session_user;
    NEW.push := pg_current_xact_id();
    NEW.received := now();
    IF sender.id IS NULL THEN
        cause := 'this login is no member of the team';
    ELSIF coalesce(first_push, NEW.push) = NEW.push THEN
        -- The first push brings the project with all its past.
        cause := CASE WHEN NOT sender.is_lead THEN 'a lead must send the project first' END;
    ELSIF NEW.author <> sender.id AND NOT sender.is_lead THEN
        cause := 'work can be sent only under one''s own name';
    ELSIF NEW.kind = 0 AND NEW.step IN (1, 2) AND NOT sender.is_lead THEN
        cause := 'only a lead changes users and the policy';
    ELSIF NEW.kind = 0 AND NEW.step = 2 AND EXISTS (
        SELECT FROM kinemark.person WHERE id = NEW.subject AND lower(group_name) <> lower(NEW.facts->>'group')
            AND EXISTS (SELECT FROM kinemark.record r WHERE r.kind IN (1, 2) AND r.author = NEW.subject AND (r.kind = 2 OR r.subject <> 0))) THEN
        cause := 'a user who has worked keeps their group';
    ELSIF NEW.kind = 2 AND NEW.step IN (1, 2, 3) THEN
        IF author.id IS NULL OR (author.id <> sender.id AND author.login IS NOT NULL) THEN
            cause := 'a member''s scores come only from their own login';
        ELSIF NEW.step <> 1 AND NOT author.is_lead THEN
            cause := 'only a lead decides';
        ELSIF NOT EXISTS (SELECT FROM kinemark.record r WHERE r.kind = 2 AND r.subject = NEW.subject AND r.step IN (0, 5, 6)) THEN
            cause := 'the sample was never submitted';
        ELSIF NEW.step = 1 AND EXISTS (
            SELECT FROM kinemark.record r LEFT JOIN kinemark.person p ON p.id = r.author
            WHERE r.kind = 2 AND r.subject = NEW.subject AND r.step IN (0, 5, 6)
                AND ((r.step = 0 AND lower(p.group_name) = lower(author.group_name)) OR EXISTS (
                    SELECT FROM jsonb_array_elements_text(r.facts->'groups') AS g WHERE lower(g) = lower(author.group_name)))) THEN
            cause := 'nobody scores the work of their own group';
        END IF;
    END IF;
    IF cause IS NOT NULL THEN
        RAISE EXCEPTION '% (record %)', cause, NEW.id USING ERRCODE = 'KM001';
    END IF;
    IF NEW.kind = 2 AND jsonb_typeof(NEW.facts->'groups') IS DISTINCT FROM 'array' THEN
        NEW.facts := '{"groups": []}';
    ELSIF NEW.kind = 0 AND NEW.step = 2 AND NEW.facts->>'name' IS NOT NULL THEN
        INSERT INTO kinemark.person VALUES (NEW.subject, NEW.facts->>'name', NEW.facts->>'group', (NEW.facts->>'lead')::boolean)
        ON CONFLICT (id) DO UPDATE SET name = excluded.name, group_name = excluded.group_name,
            is_lead = excluded.is_lead OR (person.id = sender.id AND first_push IS NOT DISTINCT FROM NEW.push);
    END IF;
    RETURN NEW;
END $$;
CREATE TRIGGER admit BEFORE INSERT ON kinemark.record FOR EACH ROW EXECUTE FUNCTION kinemark.admit_record();

CREATE FUNCTION kinemark.refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION 'the history is append-only';
END $$;
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON kinemark.record EXECUTE FUNCTION kinemark.refuse_change();

CREATE FUNCTION kinemark.others_in(wanted bigint) RETURNS SETOF text LANGUAGE sql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
    INSERT INTO kinemark.presence VALUES (session_user, wanted, now())
    ON CONFLICT (login) DO UPDATE SET clip = excluded.clip, seen = excluded.seen;
    SELECT name FROM kinemark.presence JOIN kinemark.person USING (login)
    WHERE clip = wanted AND wanted <> 0 AND login <> session_user AND seen > now() - interval '15 seconds' ORDER BY name;
$$;
)sql";

/// What PostgreSQL stores for a password (RFC 5802 and 7677).
QString verifierOf(const QString& password)
{
    constexpr int rounds = 4096;
    const auto mac = [](const QByteArray& key, const QByteArray& message) {
        return QMessageAuthenticationCode::hash(message, key, QCryptographicHash::Sha256);
    };
    std::array<quint32, 4> random{};
    QRandomGenerator::system()->generate(random.begin(), random.end());
    const QByteArray salt(reinterpret_cast<const char*>(random.data()), sizeof(random));
    const QByteArray secret = password.normalized(QString::NormalizationForm_KC).toUtf8();
    QByteArray block = mac(secret, salt + QByteArray("\0\0\0\1", 4));
    QByteArray salted = block;
    for (int round = 1; round < rounds; ++round) {
        block = mac(secret, block);
        std::ranges::transform(salted, block, salted.begin(),
                               [](char one, char other) { return static_cast<char>(one ^ other); });
    }
    const QByteArray stored = QCryptographicHash::hash(mac(salted, "Client Key"), QCryptographicHash::Sha256);
    return filled("SCRAM-SHA-256$%1:%2$%3:%4", rounds, QString(salt.toBase64()), QString(stored.toBase64()),
                  QString(mac(salted, "Server Key").toBase64()));
}

Result<bool> isPrepared(DatabaseServer& server)
{
    return server.run("SELECT 1 FROM pg_namespace WHERE nspname = 'kinemark'").transform([](const auto& rows) {
        return !rows.empty();
    });
}

Result<> revokeFrom(DatabaseServer& server, const User& user)
{
    ASSIGN_OR_RETURN(const auto logins, server.run("SELECT login::text FROM kinemark.person WHERE id = ? AND login IN "
                                                   "(SELECT rolname FROM pg_roles) AND login <> current_user",
                                                   {qint64{user.id.value}}));
    for (const QVariantList& row : logins) {
        const QString role = DatabaseServer::quotedName(row[0].toString());
        RETURN_IF_FAILED(server.run(filled(
            "REVOKE ALL ON ALL TABLES IN SCHEMA kinemark FROM %1; REVOKE ALL ON SCHEMA kinemark FROM %1", role)));
    }
    return server.run("UPDATE kinemark.person SET login = NULL WHERE id = ?", {qint64{user.id.value}})
        .transform([](const auto&) {});
}

} // namespace

Result<bool> prepareRelay(const ServerAddress& address, const QString& password)
{
    auto server = DatabaseServer::connect(address, password);
    if (!server) {
        ServerAddress maintenance = address;
        maintenance.database = "postgres";
        const auto other = DatabaseServer::connect(maintenance, password);
        RETURN_IF_FAILED(other ? Result<>() : std::unexpected(server.error()));
        RETURN_IF_FAILED((*other)->run(filled("CREATE DATABASE %1 ENCODING 'UTF8' TEMPLATE template0",
                                              DatabaseServer::quotedName(address.database))));
        ASSIGN_OR_RETURN(server, DatabaseServer::connect(address, password));
    }
    ASSIGN_OR_RETURN(const bool wasPrepared, isPrepared(**server));
    if (!wasPrepared) {
        // Statements that are sent together are one transaction.
        RETURN_IF_FAILED((*server)->run(relayTables + filled("INSERT INTO kinemark.relay VALUES (%1)", relayVersion)));
    }
    return !wasPrepared;
}

Result<bool> admitMember(DatabaseServer& server, const User& user, const QString& login,
                         const std::function<Result<QString>()>& newPassword, bool resets)
{
    constexpr qsizetype longestLogin = 63;
    ASSIGN_OR_RETURN(const bool wasPrepared, isPrepared(server));
    if (!wasPrepared || login.isEmpty() || login.toUtf8().size() > longestLogin) {
        return fail(wasPrepared ? Tr::tr("A login has 1 to 63 bytes.")
                                : Tr::tr("This database is not a relay yet. Prepare it first."));
    }
    ASSIGN_OR_RETURN(const auto roles, server.run("SELECT 1 FROM pg_roles WHERE rolname = ?", {login}));
    ASSIGN_OR_RETURN(const auto holders, server.run("SELECT name FROM kinemark.person WHERE login = ? AND id <> ?",
                                                    {login, qint64{user.id.value}}));
    if (!holders.empty()) {
        return fail(Tr::tr("The login \"%1\" is that of %2. Each person needs their own."), login,
                    holders[0][0].toString());
    }
    const QString role = DatabaseServer::quotedName(login);
    const bool setsPassword = roles.empty() || resets;
    ASSIGN_OR_RETURN(const QString password, setsPassword ? newPassword() : QString());
    RETURN_IF_FAILED(server.run("BEGIN"));
    if (setsPassword) {
        RETURN_IF_FAILED(server.run(filled("%1 ROLE %2 LOGIN PASSWORD '%3'",
                                           QString(roles.empty() ? "CREATE" : "ALTER"), role, verifierOf(password))));
    }
    RETURN_IF_FAILED(revokeFrom(server, user));
    RETURN_IF_FAILED(server.run(
        filled("GRANT USAGE ON SCHEMA kinemark TO %1; GRANT SELECT ON kinemark.relay, kinemark.person TO %1; "
               "GRANT SELECT, INSERT ON kinemark.record TO %1",
               role)));
    RETURN_IF_FAILED(server.run(
        "INSERT INTO kinemark.person VALUES (?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET login = excluded.login",
        {qint64{user.id.value}, user.name, user.group, user.isLead, login}));
    return server.run("COMMIT").transform([&](const auto&) { return setsPassword; });
}

Result<> expelMember(DatabaseServer& server, const User& user)
{
    RETURN_IF_FAILED(server.run("BEGIN"));
    RETURN_IF_FAILED(revokeFrom(server, user));
    return server.run("COMMIT").transform([](const auto&) {});
}

} // namespace kinemark
