#pragma once

#include "project/arrivals.h"
#include "stats/counts.h"

namespace kinemark {

/// What came in or went out.
struct TransferSummary {
    Counts counts;
    QStringList notes;
};

/// An import that has been read and checked, and is not in the project yet.
struct PreparedImport {
    /// For a preview.
    struct Part {
        Clip clip;
        bool isNew = false;
        QString layer;
        Annotations incoming;
        Annotations before; ///< What the layer has now.
    };

    Intake intake;
    std::vector<Part> parts;
    std::vector<const Format*> formats;
    TransferSummary summary;

    /// What comes, and where it goes.
    QString headline() const;
    /// The same, as a sentence for afterwards.
    QString receipt() const;
};

Result<PreparedImport> prepareImport(Project& project, const ImportRequest& request, const Progress& progress = {});
/// All files or none, as one undo step.
Result<TransferSummary> importFiles(Project& project, const ImportRequest& request, const Progress& progress = {});

} // namespace kinemark
