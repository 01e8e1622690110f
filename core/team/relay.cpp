#include "team/relay.h"
#include "model/lists.h"
#include "model/wire.h"
#include "team/relay_setup.h"
#include "team/settings.h"
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace kinemark {
namespace {

/// The values are stored on relays.
enum class RecordKind { Setting, Entry, Event, Dismissal, Conflict, Resolution, Pieces };

/// What the server judges a record by. Readers check it against the record itself.
struct Heading {
    RecordKind kind = RecordKind::Pieces;
    EventId id;
    UserId author;
    std::int64_t subject = 0;
    int step = 0;
    QJsonObject facts;

    bool operator==(const Heading&) const = default;
};

Heading headingOf(const Setting& setting)
{
    Heading heading{RecordKind::Setting, setting.id, setting.user, setting.subject, static_cast<int>(setting.topic)};
    if (std::optional<User> user; setting.topic == Topic::User && readSetting(setting, user) && user) {
        heading.facts = {{"name", user->name}, {"group", user->group}, {"lead", user->isLead}};
    }
    return heading;
}

Heading headingOf(const Entry& entry)
{
    return {RecordKind::Entry, entry.id, entry.user, entry.layer.value_or(LayerId()).value};
}

Heading headingOf(const ClipEvent& row)
{
    const ReviewEvent& event = row.event;
    return {RecordKind::Event,
            event.id,
            event.user,
            event.sample.id.value,
            static_cast<int>(event.step),
            {{"groups", QJsonArray::fromStringList(event.authorGroups)}}};
}

Heading headingOf(const ClipDismissal& row)
{
    return {RecordKind::Dismissal, row.id, row.dismissal.user};
}
Heading headingOf(const Conflict& conflict)
{
    return {RecordKind::Conflict, conflict.id, conflict.user};
}
Heading headingOf(const Resolution& resolution)
{
    return {RecordKind::Resolution, resolution.id, resolution.user};
}

/// In parts of a few people each, since a row has a limit.
std::vector<Annotations> portionsOf(const Annotations& pieces)
{
    constexpr qsizetype mostKeys = 40'000;
    std::vector<Annotations> portions{{.actions = pieces.actions, .regions = pieces.regions, .images = pieces.images}};
    qsizetype keys = 0;
    for (const Track& track : pieces.tracks) {
        if (keys > mostKeys) {
            portions.emplace_back();
            keys = 0;
        }
        portions.back().tracks.append(track);
        keys += track.boxes.keys().size() + track.poses.keys().size();
    }
    for (qsizetype first = 0; first < pieces.detections.size(); first += mostKeys) {
        portions.push_back({.detections = pieces.detections.mid(first, mostKeys)});
    }
    return portions;
}

bool takePieces(Parcel& parcel, const QByteArray& body)
{
    Annotations portion;
    const bool isRead = fromWire(body, portion);
    Annotations& pieces = parcel.pieces;
    const auto extend = [](auto& rows, const auto& more) {
        const bool follows =
            rows.isEmpty() || more.isEmpty() || rows.constLast().identity() < more.constFirst().identity();
        rows += follows ? more : decltype(rows + more)();
        return follows;
    };
    return isRead && extend(pieces.tracks, portion.tracks) && extend(pieces.actions, portion.actions) &&
           extend(pieces.detections, portion.detections) && extend(pieces.regions, portion.regions) &&
           extend(pieces.images, portion.images);
}

bool takeRecord(Parcel& parcel, const Heading& heading, const QByteArray& body)
{
    bool isRead = heading.kind == RecordKind::Pieces && takePieces(parcel, body);
    int kind = 0;
    Records::forEachList(parcel.records, [&](auto& list) {
        typename std::remove_reference_t<decltype(list)>::value_type record;
        if (kind++ == static_cast<int>(heading.kind) && fromWire(body, record) && headingOf(record) == heading) {
            list.push_back(std::move(record));
            isRead = true;
        }
    });
    return isRead;
}

} // namespace

Result<std::unique_ptr<Relay>> Relay::connect(const ServerAddress& address, const QString& password)
{
    ASSIGN_OR_RETURN(auto server, DatabaseServer::connect(address, password));
    const auto rows = server->run("SELECT version, id, name, group_name, is_lead FROM kinemark.relay, kinemark.person "
                                  "WHERE login = session_user");
    if (!rows && server->failureState() == "42P01") {
        return fail(Tr::tr("The database \"%1\" is not a Kinemark relay. Its administrator prepares it with "
                           "\"kinemark-cli relay prepare\"."),
                    address.database);
    }
    if (rows ? rows->empty() : server->failureState() == "42501") {
        return fail(Tr::tr("The login \"%1\" is no member of this team. Its administrator adds members with "
                           "\"kinemark-cli relay add\"."),
                    address.login);
    }
    RETURN_IF_FAILED(Result<DatabaseServer::Rows>(rows));
    const QVariantList& row = rows->front();
    if (row[0].toInt() != relayVersion) {
        return fail(Tr::tr("The relay was prepared by a newer Kinemark. Update this one."));
    }
    std::unique_ptr<Relay> relay(new Relay(std::move(server)));
    relay->m_member = {{row[1].toLongLong()}, row[2].toString(), row[3].toString(), row[4].toBool()};
    return relay;
}

Result<std::optional<EventId>> Relay::recordAt(std::int64_t place)
{
    ASSIGN_OR_RETURN(const auto rows, m_server->run(filled("SELECT id FROM kinemark.record WHERE place = %1", place)));
    return rows.empty() ? std::nullopt : std::optional(EventId{rows[0][0].toLongLong()});
}

Result<std::int64_t> Relay::lastPlace()
{
    return m_server->run("SELECT coalesce(max(place), 0) FROM kinemark.record")
        .transform([](const auto& rows) -> std::int64_t { return rows[0][0].toLongLong(); });
}

Result<std::vector<Parcel>> Relay::parcelsAfter(std::int64_t place)
{
    // Up to about 8 MB, and then to the end of the parcel.
    ASSIGN_OR_RETURN(const auto rows, m_server->run(filled(R"sql(
        WITH next AS (SELECT place, parcel, push, sum(octet_length(body)) OVER (ORDER BY place) - octet_length(body) AS before
                      FROM (SELECT * FROM kinemark.record WHERE place > %1 ORDER BY place LIMIT 5000) AS first),
             last AS (SELECT * FROM next WHERE before < 8000000 ORDER BY place DESC LIMIT 1)
        SELECT place, push::text || '-' || parcel, kind, id, author, subject, step, facts::text, body FROM kinemark.record
        WHERE place > %1 AND place < coalesce((SELECT r.place FROM kinemark.record r, last
            WHERE r.place > last.place AND (r.parcel <> last.parcel OR r.push <> last.push) ORDER BY r.place LIMIT 1), 9e18::bigint)
        ORDER BY place)sql",
                                                           place)));
    std::vector<Parcel> parcels;
    QString open;
    for (const QVariantList& row : rows) {
        if (std::exchange(open, row[1].toString()) != row[1].toString()) {
            parcels.emplace_back();
        }
        const Heading heading{static_cast<RecordKind>(row[2].toInt()),
                              {row[3].toLongLong()},
                              {row[4].toLongLong()},
                              row[5].toLongLong(),
                              row[6].toInt(),
                              QJsonDocument::fromJson(row[7].toString().toUtf8()).object()};
        Parcel& parcel = parcels.back();
        parcel.unreadable += takeRecord(parcel, heading, row[8].toByteArray()) ? 0 : 1;
        parcel.lastPlace = row[0].toLongLong();
        parcel.lastRecord = heading.id;
    }
    return parcels;
}

Result<> Relay::beginPush()
{
    return m_server->run("BEGIN; SELECT pg_advisory_xact_lock(1265200741)").transform([](const auto&) {});
}

Result<> Relay::send(Parcel& parcel)
{
    // Many rows a statement, since each waits for the network. They are all digits, so no text reaches the SQL.
    constexpr qsizetype largestStatement = 4'000'000;
    const std::int64_t number = randomIdValue();
    QByteArray values;
    Result<> outcome;
    const auto flush = [&] {
        if (outcome && !values.isEmpty()) {
            outcome =
                m_server
                    ->run(QString::fromLatin1(
                        "INSERT INTO kinemark.record (id, parcel, kind, author, subject, step, facts, body) VALUES " +
                        values))
                    .transform([](const auto&) {});
        }
        values.clear();
    };
    const auto add = [&](const Heading& heading, const QByteArray& body) {
        values += (values.isEmpty() ? "(" : ",(") + filled("%1,%2,%3,%4,%5,%6,", heading.id.value, number,
                                                           static_cast<int>(heading.kind), heading.author.value,
                                                           heading.subject, heading.step)
                                                        .toLatin1();
        values += "convert_from('\\x" + QJsonDocument(heading.facts).toJson(QJsonDocument::Compact).toHex() +
                  "','UTF8')::jsonb,'\\x" + body.toHex() + "')";
        parcel.lastRecord = heading.id;
        if (values.size() > largestStatement) {
            flush();
        }
    };
    Records::forEachList(parcel.records, [&](const auto& list) {
        std::ranges::for_each(list, [&](const auto& record) { add(headingOf(record), toWire(record)); });
    });
    for (const Annotations& portion :
         parcel.pieces != Annotations() ? portionsOf(parcel.pieces) : std::vector<Annotations>()) {
        add({RecordKind::Pieces, EventId::random(), m_member.id}, toWire(portion));
    }
    flush();
    RETURN_IF_FAILED(Result<>(outcome));
    ASSIGN_OR_RETURN(parcel.lastPlace, lastPlace());
    return {};
}

Result<> Relay::commitPush()
{
    return m_server->run("COMMIT").transform([](const auto&) {});
}

void Relay::abandonPush()
{
    std::ignore = m_server->run("ROLLBACK");
}

std::optional<Relay::Refusal> Relay::refusal() const
{
    static const QRegularExpression form(R"(^(.*) \(record (-?\d+)\))");
    const auto match = form.match(m_server->failureText());
    return m_server->failureState() == "KM001" && match.hasMatch()
               ? std::optional(Refusal{{match.captured(2).toLongLong()}, match.captured(1)})
               : std::nullopt;
}

Result<QStringList> Relay::othersIn(std::optional<ClipId> clip)
{
    ASSIGN_OR_RETURN(const auto rows,
                     m_server->run(filled("SELECT kinemark.others_in(%1)", clip.value_or(ClipId()).value)));
    return listOf(rows, [](const QVariantList& row) { return row[0].toString(); });
}

} // namespace kinemark
