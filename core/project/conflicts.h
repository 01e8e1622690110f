#pragma once

#include "project/project.h"

namespace kinemark {

/// A conflict with its two versions, as the labels are now.
struct ConflictView {
    Conflict conflict;
    Clip clip;
    QString subject; ///< Such as "Person 7".
    QString kept;    ///< What each version is, in words.
    QString other;
    FrameRange frames;      ///< To look at.
    Frame start;            ///< The first of them to see.
    Annotations keptLabels; ///< Only the subject.
    Annotations otherLabels;
    Annotations rest; ///< Everybody else.
};

Result<std::vector<Conflict>> openConflictsOf(Project& project);
Result<ConflictView> viewOf(Project& project, const Conflict& conflict);

enum class Version { Kept, Other };

/// Taking the other version is an edit, which can be undone.
Result<> resolveConflict(Project& project, const Conflict& conflict, Version chosen);

} // namespace kinemark
