#include "team/settings.h"
#include "edit/schema_edits.h"
#include "model/lists.h"
#include "model/schema_json.h"
#include "model/stored_time.h"
#include "model/wire.h"
#include <QJsonDocument>
#include <QJsonObject>

namespace kinemark {
namespace {

using AssignmentRow = std::tuple<Duty, bool, std::int64_t, std::optional<UserId>, QString>;

auto numbersOf(auto& policy)
{
    return std::tie(policy.passingScore, policy.maximumRounds, policy.sampleLength, policy.letsCheckersCorrect,
                    policy.viewTolerance);
}

auto factsOf(auto& clip)
{
    return std::tie(clip.name, clip.labels, clip.fingerprint, clip.size, clip.framesPerSecond, clip.frameCount,
                    clip.isCounted, clip.testPlace, clip.firstFrameInFiles, clip.hasSteadyRate);
}

auto listingOf(auto& clip)
{
    return std::tie(clip.name, clip.isRemoved);
}

auto placingOf(auto& view)
{
    return std::tie(view.recording, view.alignment, view.projection.colour, view.projection.depth);
}

QByteArray valueOf(const Policy& policy)
{
    std::vector<AssignmentRow> rows;
    for (auto entry = policy.assignments.begin(); entry != policy.assignments.end(); ++entry) {
        const Assignable& work = entry.key().second;
        rows.emplace_back(entry.key().first, std::holds_alternative<ClipId>(work),
                          std::visit([](auto id) { return id.value; }, work), entry->user, entry->group);
    }
    return toWire(numbersOf(policy), rows);
}

/// Enough to find a file in a folder, and no more of where it lies on this machine.
QString tailOf(const QString& path)
{
    return path.section(u'/', -3, -1, QString::SectionSkipEmpty);
}

QByteArray valueOf(Topic topic, const Clip& clip, bool withPaths)
{
    if (topic == Topic::Files) {
        QList<Stream> streams = clip.view.streams;
        std::ranges::for_each(streams,
                              [&](Stream& stream) { stream.path = withPaths ? tailOf(stream.path) : QString(); });
        return withPaths ? toWire(tailOf(clip.videoPath), streams) : toWire(clip.fingerprint, streams);
    }
    return topic == Topic::Clip   ? toWire(factsOf(clip))
           : topic == Topic::Tags ? toWire(clip.tags)
                                  : toWire(placingOf(clip.view));
}

bool isSound(const Clip& clip)
{

    const Alignment line = clip.view.alignment.value_or(Alignment());
    return clip.frameCount >= 0 && clip.frameCount <= frameLimit.index && clip.framesPerSecond >= 0 && line.pace > 0 &&
           line.hasSoundTies() &&
           std::ranges::all_of(clip.view.streams, [](const Stream& stream) { return stream.pace > 0; });
}

} // namespace

SettingsInForce inForce(std::span<const Setting> settings)
{
    SettingsInForce highest;
    for (const Setting& setting : settings) {
        if (const auto [entry, isNew] = highest.try_emplace(setting.key(), setting);
            !isNew && entry->second.rank() < setting.rank()) {
            entry->second = setting;
        }
    }
    return highest;
}

bool isRelisted(const Clip& before, const Clip& after)
{
    return listingOf(before) != listingOf(after);
}

Setting nextSetting(const SettingsInForce& known, SettingKey key, QByteArray value, UserId user)
{
    return {EventId::random(),
            key.first,
            key.second,
            known.contains(key) ? known.at(key).depth + 1 : 1,
            user,
            storedTime(QDateTime::currentMSecsSinceEpoch()),
            std::move(value)};
}

std::vector<Setting> settingsFor(const Catalog& before, const Catalog& after, const SettingsInForce& known, UserId user)
{
    std::vector<Setting> settings;
    const auto offer = [&](SettingKey key, bool differs, const auto& value) {
        if (differs || !known.contains(key)) {
            settings.push_back(nextSetting(known, key, value(), user));
        }
    };
    offer({Topic::Schema, 0}, before.schema != after.schema, [&] { return valueOf(after.schema); });
    for (const User& each : after.users) {
        offer({Topic::User, each.id.value}, !before.users.contains(each), [&] { return toWire(std::optional(each)); });
    }
    for (const User& each : before.users) {
        if (after.find(each.id) == nullptr) {
            offer({Topic::User, each.id.value}, true, [] { return toWire(std::optional<User>()); });
        }
    }
    offer({Topic::Policy, 0}, before.policy != after.policy, [&] { return valueOf(after.policy); });
    auto old = byId(before.clips);
    for (const Clip& clip : after.clips) {
        const Clip* was = old[clip.id];
        for (const Topic topic : {Topic::Clip, Topic::Files, Topic::Tags, Topic::View}) {
            const bool differs =
                was == nullptr || (*was != clip && valueOf(topic, *was, false) != valueOf(topic, clip, false));
            offer({topic, clip.id.value}, differs, [&] { return valueOf(topic, clip, true); });
        }
        // Never just for lack of a version, which could outrank a removal that has not arrived yet.
        if (const bool differs = was != nullptr && isRelisted(*was, clip); differs || clip.isRemoved) {
            offer({Topic::Listing, clip.id.value}, differs, [&] { return toWire(listingOf(clip)); });
        }
    }
    return settings;
}

std::vector<Setting> firstSettingsOf(const Catalog& catalog)
{

    std::vector<Setting> settings = settingsFor(catalog, catalog, {}, catalog.firstLead());
    for (Setting& setting : settings) {
        setting.depth = 0;
        setting.time = storedTime(0);
        const QByteArray content =
            toWire(setting.topic, setting.subject, setting.topic == Topic::Files ? QByteArray() : setting.value);
        setting.id = digestOf(content).asId<EventId>();
    }
    return settings;
}

bool readSetting(const Setting& setting, Schema& target)
{
    const auto schema = schemaFromJson(QJsonDocument::fromJson(setting.value).object());
    const bool isRead = schema && checkSchema(*schema);
    target = isRead ? *schema : target;
    return isRead;
}

bool readSetting(const Setting& setting, Policy& target)
{
    Policy policy;
    std::vector<AssignmentRow> rows;
    if (auto numbers = numbersOf(policy);
        !fromWire(setting.value, numbers, rows) || policy.sampleLength < 1 || policy.sampleLength > frameLimit.index) {
        return false;
    }
    for (const auto& [duty, isClip, id, user, group] : rows) {
        policy.assign(duty, isClip ? Assignable(ClipId{id}) : Assignable(ClassId{id}), Assignee{user, group});
    }
    target = policy;
    return true;
}

bool readSetting(const Setting& setting, std::optional<User>& target)
{
    std::optional<User> user;
    const bool isRead =
        fromWire(setting.value, user) && (!user || (user->id.value == setting.subject && !user->name.isEmpty()));
    target = isRead ? user : target;
    return isRead;
}

bool readSetting(const Setting& setting, Clip& target)
{
    Clip clip = target;
    auto facts = factsOf(clip);
    auto placing = placingOf(clip.view);
    auto listing = listingOf(clip);
    bool isRead = false;
    if (setting.topic == Topic::Listing) {
        isRead = fromWire(setting.value, listing) && !clip.name.isEmpty();
    } else if (setting.topic == Topic::Clip || setting.topic == Topic::View) {
        isRead = setting.topic == Topic::Clip ? fromWire(setting.value, facts) : fromWire(setting.value, placing);
    } else {
        isRead = setting.topic == Topic::Tags ? fromWire(setting.value, clip.tags)
                                              : fromWire(setting.value, clip.videoPath, clip.view.streams);
    }
    isRead = isRead && isSound(clip);
    target = isRead ? clip : target;
    return isRead;
}

QList<Loan> loansIn(const SettingsInForce& settings)
{
    QList<Loan> loans;
    for (const auto& [key, setting] : settings) {
        if (Loan loan; key.first == Topic::Loan && fromWire(setting.value, loan)) {
            loans.append(loan);
        }
    }
    std::ranges::sort(loans, {}, &Loan::packed);
    return loans;
}

QByteArray valueOf(const Loan& loan)
{
    return toWire(loan);
}

QByteArray valueOf(const Schema& schema)
{
    return QJsonDocument(toJson(schema)).toJson(QJsonDocument::Compact);
}

QByteArray valueOf(const std::optional<User>& user)
{
    return toWire(user);
}

} // namespace kinemark
