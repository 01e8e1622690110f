#pragma once

#include "project/project.h"
#include "project/reception.h"
#include "team/relay.h"

namespace kinemark {

struct SyncSummary {
    MergeSummary pulled;
    qsizetype pushed = 0; ///< Records.
};

/// Empty for a project that is on no relay.
Result<std::optional<RelayLink>> relayLinkOf(Project& project);

/// Makes `project` the copy of the relay's member, or changes its address. `videos` may be empty, for the folder that
/// it has, or else the project's.
Result<> linkToRelay(Project& project, const Relay& relay, const QString& url, const QString& videos);
/// What was not sent stays in the project.
Result<> unlinkFromRelay(Project& project);

/// Pulls and then pushes. Whatever stops it, the next call goes on from there.
Result<SyncSummary> synchronise(Project& project, Relay& relay, const Progress& progress = {});

/// Makes a member's copy at `path`. The file appears whole or not at all.
Result<SyncSummary> joinRelay(const QString& path, Relay& relay, const QString& url, const QString& videos,
                              const Progress& progress = {});

} // namespace kinemark
