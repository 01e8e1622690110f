#include "edit/import_edits.h"

#include "model/text.h"

#include <map>

namespace kinemark {
namespace {

void addTracks(Annotations& merged, const Annotations& clip, const Annotations& incoming, QStringList& notes)
{
    std::map<PersonNumber, const Track*> numbered;
    std::multimap<Frame, const Track*> starting;
    for (const Track& track : clip.tracks) {
        numbered.emplace(track.header.number, &track);
        starting.emplace(track.span().first, &track);
    }
    PersonNumber unused = std::max(clip.unusedNumber(), incoming.unusedNumber());
    QStringList renumbered;
    int known = 0;
    for (const Track* track : incoming.tracksByNumber()) {
        const auto twins = starting.equal_range(track->span().first);
        if (std::any_of(twins.first, twins.second,
                        [&](const auto& twin) { return twin.second->boxes == track->boxes; })) {
            ++known;
            continue;
        }
        merged.tracks.append(*track);
        if (numbered.contains(track->header.number)) {
            renumbered.append(filled("%1 → %2", track->header.number, unused));
            merged.tracks.last().header.number = unused;
            ++unused.value;
        }
    }
    sortRows(merged.tracks);
    if (known > 0) {
        notes.append(counted(known, Tr::tr("%1 person was already in the clip and was not added again."),
                             Tr::tr("%1 people were already in the clip and were not added again.")));
    }
    if (!renumbered.isEmpty()) {
        notes.append(
            filled(Tr::tr("Imported people whose numbers were in use got new ones: %1."), renumbered.join(", ")));
    }
}

void addDetections(Annotations& merged, const Annotations& clip, const Annotations& incoming, QStringList& notes)
{
    int known = 0;
    for (const Detection& detection : incoming.detections) {
        const auto others = clip.detectionsIn(FrameRange::only(detection.key.frame));
        if (std::ranges::find(others, detection.key, &Detection::key) != others.end()) {
            ++known;
        } else {
            merged.detections.append(detection);
        }
    }
    sortRows(merged.detections);
    if (known > 0) {
        notes.append(counted(known, Tr::tr("%1 detection was already in the clip and was not added again."),
                             Tr::tr("%1 detections were already in the clip and were not added again.")));
    }
}

} // namespace

Annotations withImported(const Annotations& clip, const Annotations& incoming, QStringList& notes)
{
    Annotations merged = clip;
    addTracks(merged, clip, incoming, notes);
    addDetections(merged, clip, incoming, notes);
    return merged;
}

Annotations replacedByImported(const Annotations& clip, Annotations incoming)
{
    std::map<PersonNumber, TrackId> ids;
    for (const Track& track : clip.tracks) {
        ids.emplace(track.header.number, track.id);
    }
    for (Track& track : incoming.tracks) {
        if (const auto known = ids.find(track.header.number); known != ids.end()) {
            track.id = known->second;
        }
    }
    sortRows(incoming.tracks);
    // No file that can be imported speaks of them.
    incoming.regions = clip.regions;
    return incoming;
}

} // namespace kinemark
