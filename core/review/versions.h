#pragma once

#include "review/samples.h"

namespace kinemark {

/// As much of `labels` as it takes to show `sample` later as it is now.
Annotations versionOf(const Sample& sample, const Annotations& labels, const Policy& policy);

/// How a sample differs from an earlier version of it, or of a sample whose place it took.
struct Comparison {
    std::vector<FrameRange> frames; ///< Those that look different, in order.
    QStringList notes;              ///< What frames do not show, such as another class.
    Annotations before;             ///< The clip's labels, with the sample as it was.
};

Comparison compared(const Sample& sample, const Annotations& labels, const Sample& then, const Annotations& version,
                    const Catalog& catalog);

} // namespace kinemark
