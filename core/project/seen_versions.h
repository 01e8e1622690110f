#pragma once

#include "store/store.h"

namespace kinemark {

/// Those near an edit whose version as it was submitted or scored is not kept yet.
std::vector<Sample> samplesAtStake(Store::Session& session, const Catalog& catalog, LayerId layer,
                                   std::span<const Authorship> reach, const Annotations& before);

/// Keeps how the samples looked that somebody has submitted or scored, and that an edit is about to change. So only
/// samples that are edited after review take room. `reach` is that edit's.
void keepSeenVersions(Store::Session& session, const Catalog& catalog, LayerId layer, std::span<const Authorship> reach,
                      const Annotations& before, const Annotations& after);

/// Those of the samples that `events` judge, so that a checker in another copy can see what has changed since.
void copySeenVersions(Store::Session& from, Store::Session& to, std::span<const ClipEvent> events);

} // namespace kinemark
