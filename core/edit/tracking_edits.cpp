#include "edit/tracking_edits.h"
#include "edit/box_edits.h"
#include "edit/editing.h"

namespace kinemark {
namespace {

/// A run of new keys ends as the old frames there did: in a gap, or in a line to the next key.
template <class Shape> void putKeys(Channel<Shape>& channel, typename Channel<Shape>::Keys keys)
{
    Delta<Key<Shape>> delta;
    for (qsizetype place = 0; place < keys.size(); ++place) {
        Key<Shape>& key = keys[place];
        const Key<Shape>* inForce = channel.keyBefore(key.frame + 1);
        if (inForce != nullptr && (place + 1 == keys.size() || keys[place + 1].frame != key.frame + 1)) {
            const bool goesBeyondAll = inForce->frame != key.frame && channel.keyAfter(key.frame) == nullptr;
            key.next = goesBeyondAll ? Link::Linear : inForce->next;
        }
        if (inForce != nullptr && inForce->frame == key.frame) {
            delta.before.append(*inForce);
        }
    }
    delta.after = std::move(keys);
    channel.patch(delta);
}

template <class Shape> bool isSomebodys(const Channel<Shape>& channel, Frame frame)
{
    const Key<Shape>* key = channel.keyAt(frame);
    return key != nullptr && key->isAuthored();
}

void putBoxes(Track& track, const TrackedKeys& found)
{
    Channel<Box>::Keys keys;
    for (Key<Box> key : found.boxes) {
        const auto old = track.boxes.keyOrSampleAt(key.frame);
        const Key<Box>* source = track.boxes.keyBefore(key.frame + 1);
        const bool wasProposed = old && track.boxes.keyAt(key.frame) != nullptr && old->origin == Origin::Tracked &&
                                 old->extras.value(ExtraName::Hidden);
        const bool isChosen = old && old->shape.visible == wasProposed;
        if (isChosen ? wasProposed : !key.shape.visible) {
            key.extras.add(ExtraName::Hidden, 1);
        }
        key.shape.visible = isChosen ? old->shape.visible : key.shape.visible;
        const Extras lasting = (source != nullptr ? *source : track.boxes.keys().first()).extras.lasting();
        for (const Extras::Entry& entry : lasting.entries()) {
            key.extras.add(entry.name, entry.value);
        }
        if (!isSomebodys(track.boxes, key.frame)) {
            keys.append(std::move(key));
        }
    }
    track.boxes.pin(found.start);
    putKeys(track.boxes, std::move(keys));
}

void putPoses(Track& track, const TrackedKeys& found)
{
    Channel<Pose>::Keys keys = found.poses;
    keys.removeIf([&](const Key<Pose>& key) {
        return isSomebodys(track.poses, key.frame) || !track.poses.at(key.frame).value_or(key.shape).isSeen();
    });
    if (!keys.isEmpty() && (findRow(keys, found.start + 1) != nullptr || findRow(keys, found.start - 1) != nullptr)) {
        pinPose(track, found.start);
    }
    putKeys(track.poses, std::move(keys));
}

} // namespace

Result<Change> addTracked(const Annotations& clip, const std::vector<TrackedKeys>& found)
{
    std::map<TrackId, std::vector<const TrackedKeys*>> byPerson;
    FrameRange frames;
    for (const TrackedKeys& keys : found) {
        if (!keys.boxes.isEmpty() || !keys.poses.isEmpty()) {
            byPerson[keys.person].push_back(&keys);
        }
        std::ranges::for_each(keys.boxes,
                              [&](const Key<Box>& key) { frames = frames.united(FrameRange::only(key.frame)); });
        std::ranges::for_each(keys.poses,
                              [&](const Key<Pose>& key) { frames = frames.united(FrameRange::only(key.frame)); });
    }
    Change whole;
    for (const auto& own : byPerson) {
        const auto put = [&](Track& track) {
            for (const TrackedKeys* keys : own.second) {
                // A person who has only poses was followed by a box that nobody asked for.
                if (!track.boxes.isEmpty() && !keys->boxes.isEmpty()) {
                    putBoxes(track, *keys);
                }
                putPoses(track, *keys);
            }
            return filled(Tr::tr("Track person %1 on %2"), track.header.number, framesText(frames));
        };
        ASSIGN_OR_RETURN(const Change part, withTubeContinued(clip, own.first, editTrack(clip, own.first, put)));
        whole.include(part);
        whole.title = byPerson.size() == 1
                          ? part.title
                          : filled(Tr::tr("Track %1 people on %2"), byPerson.size(), framesText(frames));
    }
    return whole;
}

std::vector<DoubtfulFrame> doubtfulFrames(const Annotations& clip)
{
    constexpr int closest = 10;
    std::vector<DoubtfulFrame> worst;
    for (const Track& track : clip.tracks) {
        std::map<Frame, double> doubts;
        const auto note = [&](const auto& key) {
            if (const double doubt = doubtOf(&key); doubt >= notableDoubt) {
                doubts[key.frame] = std::max(doubts[key.frame], doubt);
            }
        };
        std::for_each(track.boxes.keys().begin(), track.boxes.keys().end(), note);
        std::for_each(track.poses.keys().begin(), track.poses.keys().end(), note);
        std::optional<Frame> before;
        for (const auto& [frame, doubt] : doubts) {
            if (!before || frame - *before > closest) {
                worst.push_back({track.id, frame, doubt});
            } else if (doubt > worst.back().doubt) {
                worst.back() = {track.id, frame, doubt};
            }
            before = frame;
        }
    }
    std::ranges::stable_sort(worst, std::greater(), &DoubtfulFrame::doubt);
    return worst;
}

} // namespace kinemark
