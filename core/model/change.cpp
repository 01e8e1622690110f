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
    for (const TrackChange& track : change.tracks) {
        if (track.after) {
            people[track.id] = track.after->number;
        } else {
            people.erase(track.id);
        }
    }
    std::set<PersonNumber> numbers;
    const QList<Action> actions = patched(annotations.actions, change.actions);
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

Change Change::inverse() const
{
    Change result{.title = title, .actions = actions.inverse(), .detections = detections.inverse()};
    for (const TrackChange& track : tracks) {
        result.tracks.push_back({track.id, track.after, track.before, track.boxes.inverse(), track.poses.inverse()});
    }
    return result;
}

Change difference(const Annotations& before, const Annotations& after, QString title)
{
    Change change{.title = std::move(title),
                  .actions = difference(before.actions, after.actions),
                  .detections = difference(before.detections, after.detections)};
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
           fits(change.detections, annotations.detections) && staysWhole(change, annotations);
}

Annotations applied(Annotations annotations, const Change& change)
{
    const Track none;
    Delta<Track> tracks;
    for (const TrackChange& track : change.tracks) {
        const Track* old = annotations.find(track.id);
        if (old != nullptr) {
            tracks.before.append(*old);
        }
        if (track.after) {
            const Track& from = old != nullptr ? *old : none;
            tracks.after.append({track.id, *track.after, Channel<Box>(patched(from.boxes.keys(), track.boxes)),
                                 Channel<Pose>(patched(from.poses.keys(), track.poses))});
        }
    }
    sortRows(tracks.before);
    sortRows(tracks.after);
    annotations.tracks = patched(annotations.tracks, tracks);
    annotations.actions = patched(annotations.actions, change.actions);
    annotations.detections = patched(annotations.detections, change.detections);
    return annotations;
}

} // namespace kinemark
