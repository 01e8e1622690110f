#include "edit/pasting.h"

#include "edit/box_edits.h"
#include "edit/editing.h"

namespace kinemark {

std::vector<Snapshot> snapshotsOf(const Annotations& clip, const QList<TrackId>& people, Frame frame)
{
    std::vector<Snapshot> snapshots;
    for (const Track* track : clip.tracksByNumber()) {
        if (const auto box = track->boxes.at(frame); box && people.contains(track->id)) {
            snapshots.push_back({track->id, track->header.label, *box, track->poseAt(frame)});
        }
    }
    return snapshots;
}

Result<Change> pasteOnto(const Annotations& clip, std::span<const Snapshot> snapshots, std::optional<TrackId> selected,
                         Frame frame)
{
    std::map<TrackId, const Snapshot*> sources;
    QList<TrackId> people;
    for (const Snapshot& snapshot : snapshots) {
        people.append(snapshots.size() == 1 ? selected.value_or(snapshot.person) : snapshot.person);
        sources[people.last()] = &snapshot;
    }
    return editEach(clip, people, [&](const Track& track) {
        const Snapshot& source = *sources.at(track.id);
        // Another label may have another skeleton.
        return setBox(clip, track.id, frame, source.box.rect(),
                      source.label == track.header.label ? source.pose : std::nullopt);
    });
}

Change pasteAsNewPeople(const Annotations& clip, std::span<const Snapshot> snapshots, Frame frame)
{
    Change change{.title = counted(snapshots.size(), Tr::tr("Paste %1 new person"), Tr::tr("Paste %1 new people"))};
    PersonNumber number = clip.unusedNumber();
    for (const Snapshot& snapshot : snapshots) {
        Track track{.id = TrackId::random(), .header = {number, snapshot.label}};
        track.boxes.put({.frame = frame, .shape = tidied(snapshot.box)});
        if (snapshot.pose) {
            track.poses.put({.frame = frame, .shape = tidied(*snapshot.pose)});
        }
        change.addTrack(nullptr, &track);
        ++number.value;
    }
    return change;
}

} // namespace kinemark
