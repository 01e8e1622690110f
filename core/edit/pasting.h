#pragma once

#include "model/change.h"
#include "model/result.h"
#include "model/schema.h"

namespace kinemark {

/// One person as they were on one frame.
struct Snapshot {
    TrackId person;
    LabelId label;
    Box box;
    std::optional<Pose> pose;
};

/// Of those who have a box on `frame`.
std::vector<Snapshot> snapshotsOf(const Annotations& clip, const QList<TrackId>& people, Frame frame);

/// One snapshot goes to the person `selected`; otherwise each goes to the person that it was taken of.
Result<Change> pasteOnto(const Annotations& clip, std::span<const Snapshot> snapshots, std::optional<TrackId> selected,
                         Frame frame);
Change pasteAsNewPeople(const Annotations& clip, std::span<const Snapshot> snapshots, Frame frame);

} // namespace kinemark
