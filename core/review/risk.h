#pragma once

#include "checks/finding.h"
#include "review/standing.h"

namespace kinemark {

/// What one finding of the automatic checks adds.
inline constexpr int notableRisk = 100;

/// Frames of a sample that deserve a closer look.
struct Suspicion {
    FrameRange frames;
    QString cause;
    int weight = 0;
};

/// A clip's findings and its tracker's doubts, by sample.
class Suspects {
public:
    Suspects(Annotations labels, std::vector<Finding> findings);

    std::vector<Suspicion> in(const Sample& sample) const;
    /// Orders the queue: the higher, the likelier a fault.
    int riskOf(const ReviewItem& item) const;

private:
    Annotations m_labels;
    std::multimap<std::optional<TrackId>, Finding> m_findings;
};

} // namespace kinemark
