#pragma once

#include "checks/checks.h"
#include "project/loose_labels.h"
#include "project/project.h"

namespace kinemark {

/// What the checks need of a project, beside a clip's labels.
struct CheckRecords {
    UsualLengths lengths;
    std::vector<Dismissal> dismissals;

    /// Null if `finding` stands.
    const Dismissal* dismissalOf(const Finding& finding) const;
};

Result<CheckRecords> checkRecordsOf(Project& project, ClipId clip);

/// Puts together what the checks look at, for any clips of one transaction.
class CheckedClips {
public:
    CheckedClips(Store::Session& session, const Catalog& catalog);

    CheckedClip of(const Clip& clip, const Annotations& labels) const;

private:
    Store::Session& m_session;
    const Catalog& m_catalog;
    UsualLengths m_lengths;
    QMap<QString, QList<Clip>> m_recordings;
};

/// A finding with the names that a reader needs.
struct FindingRow {
    std::optional<ClipId> clip; ///< Empty for a file.
    QString clipName;
    std::optional<PersonNumber> person;
    Finding finding;
    std::optional<Dismissal> dismissal;
};

/// Of one clip, or of all. Dismissed ones are included. `viewTolerance` stands in for the policy's.
Result<std::vector<FindingRow>> checkProject(Project& project, std::optional<ClipId> clip,
                                             const Progress& progress = {}, std::optional<int> viewTolerance = {});
/// One for each of its clips. Predictions are left empty. Clips that are named as views are compared.
std::vector<CheckedClip> checkedClipsOf(const LooseLabels& loose);
std::vector<FindingRow> checkLooseLabels(const LooseLabels& loose, std::optional<int> viewTolerance = {});

/// It is kept for ever, with who and when.
Result<> dismissFinding(Project& project, ClipId clip, FindingId finding, const QString& reason);

} // namespace kinemark
