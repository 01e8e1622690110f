#include "edit/inheriting.h"

#include "model/text.h"

namespace kinemark {
namespace {

/// The key that `to` should inherit from: the channel's last, or one that an inherited key on `to` follows.
template <class Shape> const Key<Shape>* heirloom(const Channel<Shape>& channel, Frame from, Frame to)
{
    const Key<Shape>* last = channel.keyBefore(to);
    const Key<Shape>* next = channel.keyAfter(to - 1);
    const bool isFree = next == nullptr || (next->frame == to && next->origin == Origin::Inherited);
    const bool isUnbroken =
        last != nullptr && last->frame >= from && last->next == Link::Linear &&
        channel.runs({from, to}) == std::vector{FrameRange{from, next != nullptr ? to : last->frame + 1}};
    return isFree && isUnbroken ? last : nullptr;
}

template <class Shape> void putInherited(Channel<Shape>& channel, Frame frame, const Key<Shape>& source, Shape shape)
{
    const Key<Shape>* old = channel.keyAt(frame);
    channel.put({.frame = frame,
                 .shape = std::move(shape),
                 .origin = Origin::Inherited,
                 .next = old != nullptr ? old->next : Link::Linear,
                 .extras = source.extras});
}

/// A file does not say why it ends, so those who are in its last frame have not been marked as gone.
template <class Shape> void openImportedEnd(Channel<Shape>& channel, Frame end)
{
    if (channel.span().end == end && channel.keys().last().origin == Origin::Imported) {
        channel.linkInto(end, Link::Linear);
    }
}

void inheritShapes(Track& track, Frame from, Frame to)
{
    if (const Key<Box>* box = heirloom(track.boxes, from, to)) {
        putInherited(track.boxes, to, *box, box->shape);
    }
    const Key<Pose>* pose = heirloom(track.poses, from, to);
    if (pose != nullptr && (track.boxes.isEmpty() || track.boxes.runFrom(from).contains(to))) {
        // A box that a person has adjusted there, or that was tracked, says where the joints have gone.
        const auto source = track.boxes.at(pose->frame);
        const auto goal = track.boxes.at(to);
        putInherited(track.poses, to, *pose,
                     source && goal && source != goal ? carried(pose->shape, source->rect(), goal->rect())
                                                      : pose->shape);
    }
}

} // namespace

Change inheritInto(const Annotations& clip, Frame from, Frame to, const std::set<TrackId>& leftOut)
{
    Change change{.title = filled(Tr::tr("Inherit into frame %1"), to)};
    FrameRange labelled;
    for (const Track& track : clip.tracks) {
        labelled = labelled.united(track.span());
    }
    std::set<TrackId> staying;
    for (const Track& track : clip.tracks) {
        if (!leftOut.contains(track.id) && track.isOn(from)) {
            Track heir = track;
            if (labelled.end <= to) {
                openImportedEnd(heir.boxes, labelled.end);
                openImportedEnd(heir.poses, labelled.end);
            }
            inheritShapes(heir, from, to);
            change.addTrack(&track, &heir);
            if (const FrameRange way = FrameRange::through(from, to); heir.runs(way) == std::vector{way}) {
                staying.insert(track.id);
            }
        }
    }
    std::map<TrackId, const Action*> latest;
    for (const Action& tube : clip.actions) {
        if (tube.actor && tube.frames.overlaps(FrameRange::through(from, to)) && staying.contains(*tube.actor)) {
            const Action*& known = latest[*tube.actor];
            known = known == nullptr || known->frames.first < tube.frames.first ? &tube : known;
        }
    }
    for (const auto& [actor, tube] : latest) {
        if (tube->frames.contains(from) && !tube->frames.contains(to)) {
            Action longer = *tube;
            longer.frames.end = to + 1;
            change.actions.include({{*tube}, {longer}});
        }
    }
    return change;
}

} // namespace kinemark
