#pragma once

#include "project/recordings.h"
#include "views/copying.h"

namespace kinemark {

struct Estimates {
    Recording views;   ///< With the new alignments.
    QStringList found; ///< A line for each view that got one.
    QStringList kept;
    QStringList failed;
};

/// Which of the offsets that views have already give way.
enum class Replaced { Estimates, All };

/// Estimates each view's alignment to the reference, and saves nothing. Without `source`, by the labels where both
/// views have intervals, and else by their motion.
Result<Estimates> estimateAlignments(Recording views, std::optional<AlignedBy> source, Replaced replaced,
                                     const Progress& progress = {});

/// Into the clip's other views, as one undo step. Gives a line for each.
Result<QStringList> copyToOtherViews(Project& project, const Clip& clip, std::optional<ActionId> only,
                                     Counterpart counterpart, const Progress& progress = {});

} // namespace kinemark
