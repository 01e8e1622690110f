#pragma once

#include "team/label_merge.h"

namespace kinemark {

/// What a merge or a pull has brought.
struct MergeSummary {
    int edits = 0;
    int reviewSteps = 0;
    int otherRecords = 0;
    int conflicts = 0; ///< New ones, from either side.
    QStringList newClips;
    QStringList changes; ///< A line for each clip whose labels change.
    QStringList notes;

    bool isEmpty() const { return edits + reviewSteps + otherRecords == 0; }
    MergeSummary& operator+=(const MergeSummary& other);
};

/// "3 edits, 2 review steps, 1 conflict", or "nothing new".
QString describe(const MergeSummary& summary);

/// "people 2 added, 1 changed; actions 3 deleted".
QString describeChange(const Change& change);
/// A line for the preview, or none.
QStringList describeClashes(const MergedLabels& result, const Clip& clip, const Schema& schema);

} // namespace kinemark
