#include "model/change.h"

#include <map>
#include <set>

namespace kinemark {
namespace {

bool fitsTrack(const TrackChange& change, const Track* track)
{
    if (track == nullptr) {
        return !change.before;
    }
    const bool leavesNoKeys = change.boxes.before.size() == track->boxes.keys().size() &&
                              change.poses.before.size() == track->poses.keys().size();
    return change.before == track->header && (change.after || leavesNoKeys) &&
           fits(change.boxes, track->boxes.keys()) && fits(change.poses, track->poses.keys());
}

/// No tube without its actor, and no number twice.
bool staysWhole(const Change& change, const Annotations& annotations)
{
    std::map<TrackId, PersonNumber> people;
    for (const Track& track : annotations.tracks) {
        people.emplace_hint(people.end(), track.id, track.header.number);
    }
    bool removesAnybody = false;
    for (const TrackChange& track : change.tracks) {
        if (track.after) {
            people[track.id] = track.after->number;
        } else {
            people.erase(track.id);
            removesAnybody = true;
        }
    }
    std::set<PersonNumber> numbers;
    const QList<Action> actions = removesAnybody ? patched(annotations.actions, change.actions) : change.actions.after;
    return std::ranges::all_of(people, [&](const auto& person) { return numbers.insert(person.second).second; }) &&
           std::ranges::all_of(actions,
                               [&](const Action& tube) { return !tube.actor || people.contains(*tube.actor); });
}

} // namespace

void Change::addTrack(const Track* before, const Track* after)
{
    const Track none;
    const Track& from = before != nullptr ? *before : none;
    const Track& to = after != nullptr ? *after : none;
    TrackChange change{.id = before != nullptr ? from.id : to.id,
                       .before = before != nullptr ? std::optional(from.header) : std::nullopt,
                       .after = after != nullptr ? std::optional(to.header) : std::nullopt,
                       .boxes = difference(from.boxes.keys(), to.boxes.keys()),
                       .poses = difference(from.poses.keys(), to.poses.keys())};
    if (change.before != change.after || !change.boxes.isEmpty() || !change.poses.isEmpty()) {
        tracks.push_back(std::move(change));
    }
}

void Change::include(const Change& other)
{
    tracks.insert(tracks.end(), other.tracks.begin(), other.tracks.end());
    actions.include(other.actions);
    detections.include(other.detections);
    regions.include(other.regions);
    images.include(other.images);
}

qsizetype Change::shapeCount() const
{
    qsizetype count = detections.before.size() + detections.after.size();
    for (const TrackChange& track : tracks) {
        count +=
            track.boxes.before.size() + track.boxes.after.size() + track.poses.before.size() + track.poses.after.size();
    }
    return count;
}

Change Change::inverse() const
{
    Change result{.title = title,
                  .actions = actions.inverse(),
                  .detections = detections.inverse(),
                  .regions = regions.inverse(),
                  .images = images.inverse()};
    for (const TrackChange& track : tracks) {
        result.tracks.push_back({track.id, track.after, track.before, track.boxes.inverse(), track.poses.inverse()});
    }
    return result;
}

Change difference(const Annotations& before, const Annotations& after, QString title)
{
    Change change{.title = std::move(title),
                  .actions = difference(before.actions, after.actions),
                  .detections = difference(before.detections, after.detections),
                  .regions = difference(before.regions, after.regions),
                  .images = difference(before.images, after.images)};
    for (const Track& track : before.tracks) {
        change.addTrack(&track, after.find(track.id));
    }
    for (const Track& track : after.tracks) {
        if (before.find(track.id) == nullptr) {
            change.addTrack(nullptr, &track);
        }
    }
    return change;
}

bool fits(const Change& change, const Annotations& annotations)
{
    const auto fitsItsTrack = [&](const TrackChange& track) { return fitsTrack(track, annotations.find(track.id)); };
    return std::ranges::all_of(change.tracks, fitsItsTrack) && fits(change.actions, annotations.actions) &&
           fits(change.detections, annotations.detections) && fits(change.regions, annotations.regions) &&
           fits(change.images, annotations.images) && staysWhole(change, annotations);
}

Annotations applied(Annotations annotations, const Change& change)
{
    Delta<Track> tracks;
    for (const TrackChange& track : change.tracks) {
        const Track* old = annotations.find(track.id);
        if (old != nullptr) {
            tracks.before.append(*old);
        }
        if (track.after) {
            Track edited = old != nullptr ? *old : Track{.id = track.id};
            edited.header = *track.after;
            edited.boxes.patch(track.boxes);
            edited.poses.patch(track.poses);
            tracks.after.append(std::move(edited));
        }
    }
    sortRows(tracks.before);
    sortRows(tracks.after);
    annotations.tracks = patched(annotations.tracks, tracks);
    annotations.actions = patched(annotations.actions, change.actions);
    annotations.detections = patched(annotations.detections, change.detections);
    annotations.regions = patched(annotations.regions, change.regions);
    annotations.images = patched(annotations.images, change.images);
    return annotations;
}

} // namespace kinemark
