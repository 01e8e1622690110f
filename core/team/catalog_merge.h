#pragma once

#include "team/settings.h"
#include <functional>

namespace kinemark {

/// Where a file is on this machine, given the last parts of its path elsewhere. A stream has no fingerprint.
using FileFinder = std::function<QString(const QString& tail, std::optional<Digest> fingerprint)>;

struct MergedCatalog {
    Catalog catalog;
    // From the other side's ids to this one's. Videos match by content, and users and clips without one by name.
    std::map<UserId, UserId> users;
    std::map<ClipId, ClipId> clips;
    std::map<LayerId, LayerId> layers;
    bool hasJoinedSchemas = false; ///< Both sides had changed it, so the result is a version of its own.
    QStringList notes;
};

/// `known` are the versions that `mine` has seen, and `arriving` those that it has not.
MergedCatalog mergedCatalog(const Catalog& mine, std::span<const Setting> known, std::span<const Setting> arriving,
                            const FileFinder& find);

/// Takes out the changes to users and policy that no lead of `mine` made. Gives a line for each.
QStringList refuseSettings(std::vector<Setting>& arriving, const Catalog& mine, std::span<const Setting> known);

} // namespace kinemark
