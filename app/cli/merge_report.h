#pragma once

#include "cli/console.h"
#include "project/reception.h"
#include <QJsonArray>
#include <QJsonObject>

namespace kinemark::cli {

inline QJsonObject asJson(const MergeSummary& summary)
{
    return {{"edits", summary.edits},
            {"review_steps", summary.reviewSteps},
            {"conflicts", summary.conflicts},
            {"new_clips", QJsonArray::fromStringList(summary.newClips)},
            {"changes", QJsonArray::fromStringList(summary.changes)},
            {"notes", QJsonArray::fromStringList(summary.notes)}};
}

inline void printNotesOf(const MergeSummary& summary)
{
    printNotes(summary.notes);
    if (summary.conflicts > 0) {
        printNotes({Tr::tr("Both versions of each conflict are kept. Choose between them in the window, or with "
                           "\"kinemark-cli conflicts\".")});
    }
}

} // namespace kinemark::cli
