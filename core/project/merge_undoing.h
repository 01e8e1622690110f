#pragma once

#include "model/wire.h"
#include "project/project.h"

namespace kinemark {

using ClipFiles = std::tuple<ClipId, QString, QList<Stream>>;

/// The first part of what is kept for undoing a merge.
struct MergeRecord {
    QString title;
    std::vector<EventId> added;
    std::vector<std::int64_t> tally; ///< Afterwards.
    std::vector<Setting> catalog;    ///< Before, with only the clips that changed.
    std::vector<ClipFiles> files;
    std::vector<ClipId> newClips;
};

auto fieldsOf(Is<MergeRecord> auto& it)
{
    return std::tie(it.title, it.added, it.tally, it.catalog, it.files, it.newClips);
}

/// One further part for each clip.
struct LabelRecord {
    ClipId clip;
    Touches touches;
    Annotations before;
};

auto fieldsOf(Is<LabelRecord> auto& it)
{
    return std::tie(it.clip, it.touches, it.before);
}

MergeRecord recordOf(const QString& title, Catalog before, const Catalog& after);

/// Takes the last merge back, also in a later run, unless later work rests on it. The package can then be merged
/// afresh. Of one that has reached the relay, only the labels go, as a new edit, which a second call takes back. Says
/// which it was.
Result<QString> undoMerge(Project& project);

} // namespace kinemark
