#pragma once

#include "model/team_records.h"
#include <map>

namespace kinemark {

using SettingKey = std::pair<Topic, std::int64_t>;
/// The version of each that is in force.
using SettingsInForce = std::map<SettingKey, Setting>;

SettingsInForce inForce(std::span<const Setting> settings);

/// Whether it has been renamed, removed or brought back.
bool isRelisted(const Clip& before, const Clip& after);

/// The next version after that in `known`.
Setting nextSetting(const SettingsInForce& known, SettingKey key, QByteArray value, UserId user);
/// For what differs between the two, and for what has no version yet.
std::vector<Setting> settingsFor(const Catalog& before, const Catalog& after, const SettingsInForce& known,
                                 UserId user);
/// For a project that was never shared. Any other version outranks them, and they have the same ids each time.
std::vector<Setting> firstSettingsOf(const Catalog& catalog);

// Each is false if the value cannot be read, and then leaves `target` as it is.
bool readSetting(const Setting& setting, Schema& target);
bool readSetting(const Setting& setting, Policy& target);
/// Empty for a user who was removed.
bool readSetting(const Setting& setting, std::optional<User>& target);
/// Its facts, the last parts of its files' paths, its tags, its view, or its name and whether it is removed, by the
/// topic.
bool readSetting(const Setting& setting, Clip& target);

/// Oldest first.
QList<Loan> loansIn(const SettingsInForce& settings);
QByteArray valueOf(const Loan& loan);
QByteArray valueOf(const Schema& schema);
QByteArray valueOf(const std::optional<User>& user);

} // namespace kinemark
