#pragma once

#include "review/listing.h"

namespace kinemark {

/// The lead's view of the cross-check.
struct Overview {
    Report report;
    QList<ClipId> chartedClips;                     ///< The rows of the first chart.
    QList<std::pair<ClipId, SampleId>> escalations; ///< The rows of the first table.
};

Overview overviewOf(const QString& projectName, const ClipReviews& reviews, const Catalog& catalog);

} // namespace kinemark
