#pragma once

#include "team/pieces.h"

namespace kinemark {

struct MergeSide {
    Annotations labels;
    Touches touches; ///< Of the edits that the other side lacks.
};

enum class Arriving {
    Whole,  ///< All of another copy's labels.
    Pieces, ///< From the relay: only what its touches reach. The rest of the team has it already.
};

/// Where both sides changed the same thing differently.
struct Clash {
    Touches touches;
    Annotations other; ///< The version that gave way. Empty for a deletion.
    bool isOtherMine = false;
};

struct MergedLabels {
    Annotations labels;
    Touches decided; ///< Where the merge itself has chosen, which other copies must hear of as of an edit.
    std::vector<Clash> clashes;
    QStringList notes;
};

/// What one side changed is taken, and what both changed is combined part by part and frame by frame. In a clash mine
/// stays, but an edit stays before a deletion.
MergedLabels merged(const MergeSide& mine, const MergeSide& theirs, Arriving arriving);

/// `labels` with the other version of a conflict in place.
Annotations withOtherVersion(const Annotations& labels, const Conflict& conflict);

} // namespace kinemark
